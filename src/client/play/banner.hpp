// Words over the middle of a picture.
#pragma once

#include <string>
#include <vector>

#include "engine/base/phrases.hpp"
#include "engine/game/run.hpp"

namespace tickade {

// The sign that a slot wears in every versus game.
constexpr std::string_view emblem_of(i32 slot) {
  return std::to_array<std::string_view>({"●", "▲", "□", "◆", "×"})[slot];
}

// The indexes of the scores from the highest down, and in order among equals.
std::vector<i32> best_first(std::span<const i32> scores);

// Of several players, the one with the highest score, unless that is shared.
std::optional<i32> winner_of(const Run& run);

// "Game over", "You won" and the like; empty while the run goes on. `phrases` are those of content/text.
std::string ending_of(const Run& run, const Phrases& phrases, Language language);

// For pixels, the text should be one that font::covers.
void draw_banner(DrawList& list, std::string_view text);

}  // namespace tickade
