#include "engine/cabinet/profile.hpp"

#include <algorithm>

namespace tickade {
namespace {

constexpr const char* settings_file = "settings.txt";
constexpr const char* bests_file = "bests.txt";

std::string best_key(const Game& game, const NamedMap& map) { return concat(game.id(), "/", map.name); }

std::optional<i32> score_in(const Sheet& bests, std::string_view key) {
  const auto score = parse_whole(bests.value(key));
  if (!score || *score != static_cast<i32>(*score)) return std::nullopt;
  return static_cast<i32>(*score);
}

}  // namespace

Profile::Profile(Storage& storage) : storage_(storage) {
  storage_.load(settings_file, [this](const Sheet& sheet) {
    settings_arrived_ = true;
    if (const auto read = settings_.read(sheet); !read) storage_.report_fault(settings_file, read.error());
  });
  storage_.load(bests_file, [this](Sheet sheet) {
    if (const auto checked = sheet.check(); !checked) storage_.report_fault(bests_file, checked.error());
    bests_ = std::move(sheet);
  });
}

void Profile::change(const Settings& settings) {
  storage_.change(settings_file,
                  [before = settings_, settings](Sheet& sheet) { settings.write_changes(before, sheet); });
  settings_ = settings;
}

std::optional<i32> Profile::best(const Game& game, const NamedMap& map) const {
  return score_in(bests_, best_key(game, map));
}

std::optional<i32> Profile::best(const Game& game) const {
  std::optional<i32> highest;
  for (const NamedMap& map : game.maps()) highest = std::max(highest, best(game, map));
  return highest;
}

bool Profile::offer_score(const Game& game, const Setup& setup, i32 score) {
  const bool standard =
      std::ranges::count(game.maps(), setup.map) > 0 && setup.param == game.info().param.standard;
  if (!standard || score <= best(game, setup.map).value_or(0)) return false;

  const auto keep = [key = best_key(game, setup.map), score](Sheet& bests) {
    if (score > score_in(bests, key)) bests.set(key, concat(score));
  };
  keep(bests_);
  storage_.change(bests_file, keep);
  return true;
}

}  // namespace tickade
