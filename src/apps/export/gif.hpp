// A film as a looping GIF, in pieces. Each frame holds only what differs from the one before.
#pragma once

#include <memory>
#include <string>

#include "apps/export/film.hpp"

struct GifFileType;

namespace tickade::exporter {

// Browsers slow a GIF down if it goes much faster.
inline constexpr i32 gif_frames_a_second = 30;

class GifFile {
 public:
  explicit GifFile(Film& film);
  GifFile(const GifFile&) = delete;
  GifFile& operator=(const GifFile&) = delete;
  ~GifFile();

  // A frame's bytes, good until the next call; empty at the end.
  std::string_view next_piece();

 private:
  void add_header(const Palette& palette);
  void add_frame(const PixelPicture& picture);
  Box changed_part(const PixelPicture& picture) const;

  Film& film_;
  std::string piece_;
  GifFileType* gif_;  // null once it is closed
  std::vector<Colour> shown_;
  i32 frame_ = 0;
};

}  // namespace tickade::exporter
