#include "client/arcade.hpp"

#include <algorithm>

#include "client/view/players.hpp"
#include "engine/draw/cells.hpp"
#include "engine/present/ending.hpp"

namespace tickade {
namespace {

constexpr Micros notice_time = 15 * second;
constexpr i32 terminal_rows = 24;  // a higher picture scrolls

}  // namespace

Arcade::Arcade(const Registry& registry, Files content, ClientOptions front_end)
    : games(registry),
      host(std::move(front_end)),
      phrases(content, "text/"),
      storage(outbox,
              [this](std::string_view key, const std::string& cause) {
                notify(say(key, {{"cause", cause}}));
              }),
      profile(storage),
      daily(games, host, outbox, storage),
      forced_language_(host.language),
      seeds_(static_cast<u32>(host.entropy ^ (host.entropy >> 32))) {
  constexpr std::string_view music = "music/";
  for (const File& file : content) {
    if (file.path.starts_with(music))
      songs_.push_back(file.path.substr(0, file.path.rfind('.')).substr(music.size()));
  }
}

Language Arcade::language() const {
  return forced_language_.value_or(profile.settings().language.value_or(host.locale));
}

void Arcade::choose_language(std::optional<Language> language) {
  forced_language_.reset();
  Settings settings = profile.settings();
  settings.language = language;
  profile.change(settings);
}

std::string Arcade::say(const char* key) const { return say(std::string_view(key)); }

std::string Arcade::key_name(Action action) const {
  if (hands == InputDevice::pad) return say(concat("pad.", name_of(action)));
  const std::string_view code = profile.settings().bindings.main_key(action);
  return lower(code) == "space" ? say("key.space") : key_cap(code);
}

std::vector<std::string> Arcade::control_hints(const Game& game) const {
  std::vector<std::string> hints{game.words().say("keys", language(),
                                                  {{"up", key_name(Action::up)},
                                                   {"down", key_name(Action::down)},
                                                   {"left", key_name(Action::left)},
                                                   {"right", key_name(Action::right)},
                                                   {"a", key_name(Action::a)}})};
  std::string held;
  for (const Action action : actions) {
    if ((button_of(action) & game.info().controls.held) != 0)
      held += (held.empty() ? "" : " ") + key_name(action);
  }
  if (hands == InputDevice::keyboard_without_release && !held.empty())
    hints.push_back(say("hint.latch", {{"keys", held}}));
  return hints;
}

std::vector<std::string> Arcade::control_hints(const Game& game, i32 people) const {
  if (people == 1) return control_hints(game);
  const auto keys = [&](const char* up, const char* down, const char* left, const char* right,
                        std::string a) {
    return game.words().say(
        "keys", language(),
        {{"up", up}, {"down", down}, {"left", left}, {"right", right}, {"a", std::move(a)}});
  };
  std::vector<std::string> hints{concat("1 ", emblem_of(0), ": ", keys("W", "S", "A", "D", say("key.space"))),
                                 concat("2 ", emblem_of(1), ": ", keys("↑", "↓", "←", "→", "Enter"))};
  if (people > 2) hints.push_back(concat(people > 3 ? "3-" : "", people, ": ", say("hint.gamepads")));
  if (hands == InputDevice::keyboard_without_release && game.info().controls.held != button::none)
    hints.push_back(say("hint.latch_for_two"));
  return hints;
}

std::string Arcade::lack_of_room(const Game& game) const {
  Size needed = cells_for(game.info().screen);
  needed.height = std::min(needed.height, terminal_rows);
  if (!room || (room->width >= needed.width && room->height >= needed.height)) return "";
  return say("room.small", {{"needed", concat(needed.width, "x", needed.height)},
                            {"now", concat(room->width, "x", room->height)}});
}

Motion Arcade::motion() const {
  if (profile.settings().reduced_motion.value_or(host.prefers_reduced_motion)) return Motion::reduced;
  return host.front_end == FrontEnd::terminal ? Motion::steady : Motion::full;
}

bool Arcade::sound_on() const {
  const Settings& settings = profile.settings();
  return !host.muted && (host.front_end == FrontEnd::terminal ? settings.terminal_sound : settings.sound);
}

std::string Arcade::any_song() {
  return songs_.empty() ? "" : std::string(songs_[seeds_.below(count_of(songs_))]);
}

void Arcade::show_attract(View& view, const Game& game, Setup setup) {
  setup.seed = static_cast<u32>(host.entropy);
  attract.show(game, setup);
  if (attract.draw(picture, motion())) view.picture = &picture;
}

void Arcade::notify(std::string notice) {
  notice_ = std::move(notice);
  notice_age_ = 0;
}

void Arcade::age_notice(Micros elapsed) {
  // A stall or a hidden tab must not use up the time in which it could be read.
  notice_age_ += std::min(elapsed, second);
  if (notice_age_ > notice_time) notice_.clear();
}

std::string Arcade::address_above(std::string_view part) const {
  const std::string beneath = top() ? top()->address() : "";
  return concat(beneath, beneath.empty() ? "" : "/", part);
}

void Arcade::push(ScreenPtr screen) {
  screens_.push_back(std::move(screen));
  top_changed_ = true;
}

void Arcade::replace(ScreenPtr screen) {
  pop();
  push(std::move(screen));
}

void Arcade::pop() { pop_to(depth() - 1); }

void Arcade::pop_above(const Screen& screen) {
  while (depth() > 0 && top() != &screen) pop();
}

void Arcade::pop_to(i32 wanted_depth) {
  while (depth() > std::max(wanted_depth, 0)) {
    screens_.back()->leave();
    gone_.push_back(std::move(screens_.back()));
    screens_.pop_back();
    top_changed_ = true;
  }
}

}  // namespace tickade
