// Words over the middle of a picture.
#pragma once

#include <string>

#include "engine/base/phrases.hpp"
#include "engine/game/run.hpp"

namespace tickade {

// "Game over", "You won" and the like; empty while the run goes on. `phrases` are those of content/text.
std::string ending_of(const Run& run, const Phrases& phrases, Language language);

// For pixels, the text should be one that font::covers.
void draw_banner(DrawList& list, std::string_view text);

}  // namespace tickade
