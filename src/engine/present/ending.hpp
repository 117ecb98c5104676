// How a run ended, in words and as a banner over its picture.
#pragma once

#include <optional>
#include <string>

#include "engine/base/phrases.hpp"
#include "engine/game/run.hpp"

namespace tickade {

// Of several players, the one with the highest score, unless that is shared.
std::optional<i32> winner_of(const Run& run);

// "Game over", "You won" and the like; empty while the run goes on. `phrases` are those of content/text.
std::string ending_of(const Run& run, const Phrases& phrases, Language language);

// For pixels, the text should be one that font::covers.
void draw_banner(DrawList& list, std::string_view text);

}  // namespace tickade
