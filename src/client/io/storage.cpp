#include "client/io/storage.hpp"

#include <algorithm>

namespace tickade {

std::optional<Sheet> Storage::read(const std::string& name, const Answer& answer) {
  if (answer.status == answer::missing) return Sheet{};
  if (answer.status != answer::done) {
    report_("notice.unreadable", answer.body);
    return std::nullopt;
  }
  auto sheet = Sheet::parse(answer.body);
  if (sheet) return *std::move(sheet);
  report_fault(name, sheet.error());
  return std::nullopt;
}

bool Storage::is_being_changed(const std::string& name) const {
  return std::ranges::any_of(edits_, [&](const auto& waiting) { return waiting.first == name; });
}

void Storage::load(const std::string& name, std::function<void(Sheet)> then) {
  // A load must not overtake a change that is under way.
  if (is_being_changed(name)) return change(name, [then = std::move(then)](Sheet& sheet) { then(sheet); });
  outbox_.send(request::Load{name}, [this, name, then = std::move(then)](const Answer& answer) {
    then(read(name, answer).value_or(Sheet{}));
  });
}

void Storage::change(const std::string& name, std::function<void(Sheet&)> edit) {
  const auto is_for_file = [name](const auto& waiting) { return waiting.first == name; };
  const bool loading = is_being_changed(name);
  edits_.emplace_back(name, std::move(edit));
  if (loading) return;

  outbox_.send(request::Load{name}, [this, name, is_for_file](const Answer& answer) {
    if (auto sheet = read(name, answer)) {
      for (const auto& waiting : edits_) {
        if (is_for_file(waiting)) waiting.second(*sheet);
      }
      save(name, *sheet);
    }
    std::erase_if(edits_, is_for_file);
  });
}

void Storage::save(const std::string& name, const Sheet& sheet) {
  outbox_.send(request::Save{name, sheet.text()}, [this](const Answer& answer) {
    if (answer.status != answer::done) report_("notice.unsaved", answer.body);
  });
}

void Storage::record(std::string game, std::string replay, std::function<void(const std::string&)> then) {
  outbox_.send(request::Record{std::move(game), std::move(replay)},
               on_kept("notice.unrecorded", std::move(then)));
}

void Storage::download(std::string name, std::string text, std::function<void(const std::string&)> then) {
  outbox_.send(request::Download{std::move(name), std::move(text)},
               on_kept("notice.unsaved", std::move(then)));
}

Outbox::Then Storage::on_kept(std::string_view fault, std::function<void(const std::string&)> then) {
  return [this, fault, then = std::move(then)](const Answer& answer) {
    answer.status == answer::done ? then(answer.body) : report_(fault, answer.body);
  };
}

}  // namespace tickade
