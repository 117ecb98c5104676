// One frame of a run, as the bytes of a file. A run that is over shows its ending.
#pragma once

#include <string>

#include "engine/base/phrases.hpp"
#include "engine/game/run.hpp"

namespace tickade::exporter {

struct Look {
  const Phrases& phrases;
  Language language = Language::en;
  i32 scale = 1;
  bool ascii = false;
};

// For the pixel rasteriser.
void draw_frame(const Run& run, const Look& look, DrawList& list);
Result<std::string> png_of_picture(const DrawList& list, i32 scale);

Result<std::string> png_of(const Run& run, const Look& look);
// The terminal's view, with no colour.
Result<std::string> text_of(const Run& run, const Look& look);

}  // namespace tickade::exporter
