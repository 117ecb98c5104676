// The shapes of letters: /efont/ through FreeType, and the games' pixel font.
#pragma once

#include <array>
#include <string>
#include <vector>

#include <ft2build.h>
#include FT_FREETYPE_H

#include "apps/window/scene.hpp"
#include "apps/window/sdl/owned.hpp"

namespace tickade::window {

struct Letter {
  Box box;               // from the top left of its cell
  std::vector<bool> on;  // in reading order
};

class Fonts {
 public:
  // Throws Unavailable if /efont/ is not installed.
  Fonts();

  // What a face lacks comes as an empty square.
  Letter letter(Face face, char32_t character) const;

 private:
  struct Font {
    std::string bytes;
    Owned<FT_FaceRec_, FT_Done_Face> face;
  };

  void load(Font& font, std::string_view name);

  Owned<FT_LibraryRec_, FT_Done_FreeType> library_;
  std::array<Font, 2> fonts_;  // small and large
};

}  // namespace tickade::window
