#include "apps/export/gif.hpp"

#include <algorithm>
#include <cstring>

#include <gif_lib.h>

namespace tickade::exporter {
namespace {

constexpr GifPixelType unchanged = 255;  // past the palette, and transparent

int append_to_piece(GifFileType* gif, const GifByteType* bytes, int count) {
  static_cast<std::string*>(gif->UserData)->append(bytes, bytes + count);
  return count;
}

// Writing to memory fails only if the calls themselves are wrong.
void expect_ok(int status) { require(status == GIF_OK, "giflib could not write to memory"); }

}  // namespace

GifFile::GifFile(Film& film) : film_(film), gif_(EGifOpen(&piece_, append_to_piece, nullptr)) {
  require(gif_ != nullptr, "giflib could not begin a file");
}

GifFile::~GifFile() {
  if (gif_) EGifCloseFile(gif_, nullptr);
}

std::string_view GifFile::next_piece() {
  piece_.clear();
  if (const PixelPicture* picture = film_.next_frame()) {
    if (frame_ == 0) add_header(picture->palette);
    add_frame(*picture);
  } else if (gif_) {
    expect_ok(EGifCloseFile(std::exchange(gif_, nullptr), nullptr));
  }
  return piece_;
}

void GifFile::add_header(const Palette& palette) {
  std::array<GifColorType, 256> colours{};
  for (i32 index = 0; index < Palette::size; ++index) {
    const Rgb rgb = palette[{static_cast<u8>(index)}];
    colours[index] = {rgb.red, rgb.green, rgb.blue};
  }
  const ColorMapObject map{count_of(colours), 8, false, colours.data()};
  EGifSetGifVersion(gif_, true);
  expect_ok(EGifPutScreenDesc(gif_, film_.size().width * film_.scale(), film_.size().height * film_.scale(),
                              8, 0, &map));

  constexpr std::string_view looping = "NETSCAPE2.0";
  constexpr std::array<GifByteType, 3> for_ever{1, 0, 0};
  expect_ok(EGifPutExtensionLeader(gif_, APPLICATION_EXT_FUNC_CODE));
  expect_ok(EGifPutExtensionBlock(gif_, count_of(looping), looping.data()));
  expect_ok(EGifPutExtensionBlock(gif_, count_of(for_ever), for_ever.data()));
  expect_ok(EGifPutExtensionTrailer(gif_));
}

// Never empty, since a frame must have a pixel to carry its delay.
Box GifFile::changed_part(const PixelPicture& picture) const {
  const Size size = picture.size;
  if (shown_.empty()) return {0, 0, size.width, size.height};
  Point first{size.width, size.height};
  Point last;
  for (i32 y = 0; y < size.height; ++y) {
    const Colour* now = &picture.pixels[size.index({0, y})];
    const Colour* before = &shown_[size.index({0, y})];
    if (std::memcmp(now, before, size.width) == 0) continue;
    for (i32 x = 0; x < size.width; ++x) {
      if (now[x] == before[x]) continue;
      first = {std::min(first.x, x), std::min(first.y, y)};
      last = {std::max(last.x, x), y};
    }
  }
  if (first.y == size.height) return {0, 0, 1, 1};
  return {first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
}

void GifFile::add_frame(const PixelPicture& picture) {
  // Delays are whole hundredths of a second, so they take turns to keep the pace.
  const auto hundredths = [&](i32 frame) { return frame * 100 / film_.frames_a_second(); };
  const GraphicsControlBlock control{DISPOSE_DO_NOT, false, hundredths(frame_ + 1) - hundredths(frame_),
                                     unchanged};
  std::array<GifByteType, 4> extension{};
  EGifGCBToExtension(&control, extension.data());
  expect_ok(EGifPutExtension(gif_, GRAPHICS_EXT_FUNC_CODE, count_of(extension), extension.data()));

  const Box part = changed_part(picture);
  const i32 scale = film_.scale();
  expect_ok(EGifPutImageDesc(gif_, part.x * scale, part.y * scale, part.width * scale, part.height * scale,
                             false, nullptr));
  std::vector<GifPixelType> row(static_cast<std::size_t>(part.width) * scale);
  for (i32 y = part.y; y < part.bottom(); ++y) {
    for (i32 x = 0; x < part.width; ++x) {
      const i32 at = picture.size.index({part.x + x, y});
      const bool same = !shown_.empty() && shown_[at] == picture.pixels[at];
      std::fill_n(&row[x * scale], scale, same ? unchanged : picture.pixels[at].index);
    }
    for (i32 copy = 0; copy < scale; ++copy) expect_ok(EGifPutLine(gif_, row.data(), count_of(row)));
  }
  shown_ = picture.pixels;
  ++frame_;
}

}  // namespace tickade::exporter
