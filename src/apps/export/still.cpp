#include "apps/export/still.hpp"

#include <png.h>

#include "apps/typeset/cell_buffer.hpp"
#include "engine/base/text.hpp"
#include "engine/draw/font.hpp"
#include "engine/draw/pixels.hpp"
#include "engine/present/ending.hpp"

namespace tickade::exporter {
namespace {

DrawList frame_of(const Run& run, std::string_view banner) {
  DrawList list;
  run.render(list);
  draw_banner(list, banner);
  return list;
}

Result<std::string> encode_png(const PixelPicture& picture, i32 scale) {
  std::vector<Rgb> colours(Palette::size);
  std::vector<u8> indexes;
  const Size size{picture.size.width * scale, picture.size.height * scale};
  indexes.reserve(size.area());
  for (const Point at : cells_of(size)) {
    const Colour colour = picture[{at.x / scale, at.y / scale}];
    colours[colour.index] = picture.palette[colour];
    indexes.push_back(colour.index);
  }
  png_image image{.version = PNG_IMAGE_VERSION,
                  .width = static_cast<u32>(size.width),
                  .height = static_cast<u32>(size.height),
                  .format = PNG_FORMAT_RGB_COLORMAP,
                  .colormap_entries = Palette::size};
  png_alloc_size_t length = PNG_IMAGE_PNG_SIZE_MAX(image);
  std::string bytes(length, '\0');
  static_assert(sizeof(Rgb) == 3);
  if (png_image_write_to_memory(&image, bytes.data(), &length, 0, indexes.data(), 0, colours.data()) == 0) {
    return Error{concat("cannot make the picture: ", image.message)};
  }
  bytes.resize(length);
  return bytes;
}

}  // namespace

void draw_frame(const Run& run, const Look& look, DrawList& list) {
  std::string ending = ending_of(run, look.phrases, look.language);
  if (!font::covers(ending)) ending = ending_of(run, look.phrases, Language::en);
  run.render(list);
  draw_banner(list, ending);
}

Result<std::string> png_of_picture(const DrawList& list, i32 scale) {
  PixelPicture picture;
  rasterise(list, picture);
  return encode_png(picture, scale);
}

Result<std::string> png_of(const Run& run, const Look& look) {
  DrawList list;
  draw_frame(run, look, list);
  return png_of_picture(list, look.scale);
}

Result<std::string> text_of(const Run& run, const Look& look) {
  const bool needs_english = look.ascii && look.language == Language::ja;
  const std::string ending = ending_of(run, look.phrases, needs_english ? Language::en : look.language);
  const CellPicture picture =
      rasterise(frame_of(run, ending), {.unicode = !look.ascii, .colour = false, .scale = look.scale});
  typeset::CellBuffer screen(picture.size);
  screen.draw({}, picture);
  return look.ascii ? typeset::in_ascii(screen.text()) : screen.text();
}

}  // namespace tickade::exporter
