// The pixel rasteriser: one palette index for each screen unit.
#pragma once

#include <span>
#include <vector>

#include "engine/draw/scenery.hpp"
#include "engine/draw/stencils.hpp"

namespace tickade {

struct PixelPicture {
  Size size;
  Palette palette;
  std::vector<Colour> pixels;  // in reading order
  Stencils stencils;           // kept for the next frame

  Colour operator[](Point at) const { return pixels[size.index(at)]; }
};

// Reuses the picture's memory.
void rasterise(const DrawList& list, PixelPicture& picture);

// The same pixels with no list between: a canvas paints straight into memory of the caller's. It serves one
// run, since it remembers the run's scenery from frame to frame.
class PixelSurface {
 public:
  explicit PixelSurface(Size screen) : size_(screen) {}

  // Fills `pixels` with what `render(list)` draws.
  void draw(DrawList& list, u8* pixels, Stencils& stencils, auto render) {
    pixels_ = pixels;
    stencils_ = &stencils;
    list.surface = this;
    begin();
    render(list);
    // The background is a guess from the last frame, since a game may set it at any time.
    if (list.background != background_) {
      background_ = list.background;
      scenery_.forget();
      begin();
      render(list);
    }
    list.surface = nullptr;
  }

  // The rest is for Canvas.
  template <class Shape>
  void paint(const DrawList& list, const Shape& shape, Manner manner);
  bool recall_scenery(DrawList& list, Scenery::Key key);
  void keep_scenery(const DrawList& list, Scenery::Key key);

 private:
  void begin();

  Size size_;
  u8* pixels_ = nullptr;
  Stencils* stencils_ = nullptr;
  Colour background_;
  Scenery scenery_;
};

// Red, green, blue and alpha bytes, with each pixel repeated `scale` times both ways.
void to_rgba(const PixelPicture& picture, i32 scale, std::vector<u8>& rgba);

}  // namespace tickade
