// The part of a picture that seldom changes, kept from frame to frame. See Canvas::scenery.
#pragma once

#include <cstddef>
#include <cstring>
#include <span>
#include <vector>

#include "engine/draw/draw_list.hpp"

namespace tickade {

class Scenery {
 public:
  using Key = std::span<const std::byte>;

  // Starts a picture with what was kept, if anything was.
  bool lay(u8* picture) const {
    if (picture_.empty()) return false;
    std::memcpy(picture, picture_.data(), picture_.size());
    return true;
  }

  // Whether that was drawn for this key. If so, it does to the list what the drawing did.
  bool recall(DrawList& list, Key key) const {
    if (key.size() != key_.size() || std::memcmp(key.data(), key_.data(), key.size()) != 0) return false;
    list.palette = palette_;
    list.background = background_;
    return true;
  }

  void keep(const DrawList& list, Key key, std::span<const u8> picture);
  void forget();

 private:
  std::vector<u8> picture_;
  std::vector<std::byte> key_;
  Palette palette_;
  Colour background_;
};

}  // namespace tickade
