// Which key does what.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>

#include "engine/game/buttons.hpp"

namespace tickade {

// The first five are in the order of the buttons' bits.
enum class Action : u8 { up, down, left, right, a, pause };

inline constexpr std::array actions{Action::up,    Action::down, Action::left,
                                    Action::right, Action::a,    Action::pause};

std::string_view name_of(Action action);

constexpr Mask button_of(Action action) { return (Mask{1} << static_cast<i32>(action)) & button::all; }

// A key that the player chooses comes on top of the standard ones, so no choice can lock them out.
class Bindings {
 public:
  std::optional<Action> action_of(std::string_view code) const;
  // The key to name in a hint.
  std::string_view main_key(Action action) const;

  const std::string& chosen(Action action) const { return chosen_[static_cast<i32>(action)]; }
  // An empty code goes back to the standard keys alone.
  void choose(Action action, std::string_view code);

 private:
  std::array<std::string, actions.size()> chosen_;
};

// The two arrows of a key that stands for a diagonal in a terminal, or none.
Mask diagonal_of(std::string_view code);

// What is printed on the key: "W" for "KeyW", "←" for "ArrowLeft".
std::string key_cap(std::string_view code);

}  // namespace tickade
