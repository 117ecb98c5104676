#include "client/input/bindings.hpp"

#include <algorithm>

#include "engine/base/text.hpp"

namespace tickade {
namespace {

constexpr std::array<std::array<std::string_view, 4>, actions.size()> standard_keys{{
    {"ArrowUp", "KeyW", "KeyK", "PadUp"},
    {"ArrowDown", "KeyS", "KeyJ", "PadDown"},
    {"ArrowLeft", "KeyA", "KeyH", "PadLeft"},
    {"ArrowRight", "KeyD", "KeyL", "PadRight"},
    {"Space", "KeyZ", "Enter", "PadA"},
    {"Escape", "KeyP", "KeyQ", "PadStart"},
}};

bool same_key(std::string_view a, std::string_view b) { return !a.empty() && lower(a) == lower(b); }

}  // namespace

std::string_view name_of(Action action) {
  return std::to_array<std::string_view>(
      {"up", "down", "left", "right", "a", "pause"})[static_cast<i32>(action)];
}

std::optional<Action> Bindings::action_of(std::string_view code) const {
  for (const Action action : actions) {
    if (same_key(chosen(action), code)) return action;
  }
  for (const Action action : actions) {
    if (std::ranges::count(standard_keys[static_cast<i32>(action)], code) > 0) return action;
  }
  return std::nullopt;
}

std::string_view Bindings::main_key(Action action) const {
  if (!chosen(action).empty()) return chosen(action);
  for (const std::string_view code : standard_keys[static_cast<i32>(action)]) {
    if (action_of(code) == action) return code;
  }
  return "?";
}

void Bindings::choose(Action action, std::string_view code) {
  for (std::string& other : chosen_) {
    if (same_key(other, code)) other.clear();
  }
  chosen_[static_cast<i32>(action)] = code;
}

Mask diagonal_of(std::string_view code) {
  struct Diagonal {
    std::string_view letter;  // beside HJKL, as in roguelikes
    std::string_view corner;  // of the number pad
    Mask arrows;
  };
  constexpr auto diagonals = std::to_array<Diagonal>({{"KeyY", "Home", button::up | button::left},
                                                      {"KeyU", "PageUp", button::up | button::right},
                                                      {"KeyB", "End", button::down | button::left},
                                                      {"KeyN", "PageDown", button::down | button::right}});
  for (const auto& [letter, corner, arrows] : diagonals) {
    if (code == letter || code == corner) return arrows;
  }
  return button::none;
}

std::string key_cap(std::string_view code) {
  constexpr auto caps = std::to_array<std::pair<std::string_view, std::string_view>>(
      {{"arrowup", "↑"}, {"arrowdown", "↓"}, {"arrowleft", "←"}, {"arrowright", "→"}, {"escape", "Esc"}});
  const std::string lowered = lower(code);
  for (const auto& [name, cap] : caps) {
    if (lowered == name) return std::string(cap);
  }
  for (const std::string_view prefix : {"key", "digit"}) {
    if (lowered.starts_with(prefix) && code.size() == prefix.size() + 1)
      return printable(code.substr(prefix.size()));
  }
  return printable(code);
}

}  // namespace tickade
