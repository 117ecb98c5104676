#include "apps/window/sdl/painter.hpp"

#include <cmath>

#include "apps/typeset/text.hpp"
#include "apps/window/front_end.hpp"
#include "apps/window/theme.hpp"
#include "engine/base/unicode.hpp"

namespace tickade::window {
namespace {

SDL_Rect rect_of(Box box) { return {box.x, box.y, box.width, box.height}; }

}  // namespace

// With no wait for the display's refresh, which would hold up a key until the tick after.
Painter::Painter(SDL_Window& window, const Fonts& fonts)
    : fonts_(fonts), renderer_(SDL_CreateRenderer(&window, -1, 0)) {
  if (!renderer_) throw Unavailable("window.no_display", SDL_GetError());
}

Size Painter::pixels() const {
  Size size;
  SDL_GetRendererOutputSize(renderer_.get(), &size.width, &size.height);
  return size;
}

void Painter::paint(const Scene& scene, const DrawList* picture) {
  SDL_RenderSetClipRect(renderer_.get(), nullptr);
  SDL_SetRenderDrawColor(renderer_.get(), theme::night.red, theme::night.green, theme::night.blue, 255);
  SDL_RenderClear(renderer_.get());
  if (picture && scene.picture) paint_picture(*picture, *scene.picture, scene.zoom);
  for (const Layer& layer : scene.layers) {
    const SDL_Rect clip = rect_of(zoomed(layer.clip, scene.zoom));
    if (SDL_RectEmpty(&clip) == SDL_TRUE) continue;
    SDL_RenderSetClipRect(renderer_.get(), &clip);
    for (const Patch& patch : layer.patches) paint_patch(patch, layer.origin, scene.zoom);
    for (const Words& words : layer.words) paint_words(words, layer.origin, scene.zoom);
  }
  SDL_RenderPresent(renderer_.get());
}

void Painter::forget_textures() {
  stencils_.clear();
  picture_texture_.reset();
}

void Painter::paint_picture(const DrawList& list, Box place, i32 zoom) {
  if (!picture_texture_ || list.screen != picture_.size) {
    picture_texture_ = new_texture(list.screen, SDL_TEXTUREACCESS_STREAMING);
  }
  rasterise(list, picture_);
  to_rgba(picture_, 1, rgba_);
  SDL_UpdateTexture(picture_texture_.get(), nullptr, rgba_.data(), 4 * picture_.size.width);
  fill(inset(place, -2 * zoom, -2 * zoom), theme::edge);
  const SDL_Rect target = rect_of(place);
  SDL_RenderCopy(renderer_.get(), picture_texture_.get(), nullptr, &target);
}

// The corners go row by row in pixels, so they are smoother at a higher zoom.
void Painter::paint_patch(const Patch& patch, Point origin, i32 zoom) {
  const Box box = zoomed(patch.box.moved(origin), zoom);
  const i32 radius = std::min(patch.radius * zoom, box.height / 2);
  fill(inset(box, 0, radius), patch.colour);
  for (i32 row = 0; row < radius; ++row) {
    const double rise = radius - row - 0.5;
    const i32 cut = radius - static_cast<i32>(std::lround(std::sqrt(radius * radius - rise * rise)));
    for (const i32 y : {box.y + row, box.bottom() - 1 - row})
      fill({box.x + cut, y, box.width - 2 * cut, 1}, patch.colour);
  }
}

void Painter::paint_words(const Words& words, Point origin, i32 zoom) {
  const Type type = words.type;
  Point pen = (words.corner + origin) * zoom;
  for (std::string_view rest = words.text; !rest.empty();) {
    typeset::Grapheme grapheme = typeset::take_grapheme(rest);
    if (const Stencil& shape = stencil(type.face, take_character(grapheme.text)); shape.texture) {
      SDL_SetTextureColorMod(shape.texture.get(), words.colour.red, words.colour.green, words.colour.blue);
      SDL_Rect target = rect_of(zoomed(shape.box, type.times * zoom).moved(pen));
      SDL_RenderCopy(renderer_.get(), shape.texture.get(), nullptr, &target);
      // Bold is struck twice. That would fill in a small kanji, so those get only half a dot, if there is
      // one.
      const i32 dot = type.times * zoom;
      const i32 shift = grapheme.width > 1 && type.face == Face::small ? dot / 2 : dot;
      target.x += shift;
      if (type.bold && shift > 0) SDL_RenderCopy(renderer_.get(), shape.texture.get(), nullptr, &target);
    }
    pen.x += grapheme.width * type.cell().width * zoom;
  }
}

void Painter::fill(Box box, Rgb colour) {
  if (box.width <= 0 || box.height <= 0) return;
  const SDL_Rect rect = rect_of(box);
  SDL_SetRenderDrawColor(renderer_.get(), colour.red, colour.green, colour.blue, 255);
  SDL_RenderFillRect(renderer_.get(), &rect);
}

const Painter::Stencil& Painter::stencil(Face face, char32_t character) {
  const auto [place, is_new] = stencils_.try_emplace({face, character});
  Stencil& made = place->second;
  if (!is_new) return made;
  const Letter letter = fonts_.letter(face, character);
  if (std::ranges::count(letter.on, true) == 0) return made;

  std::vector<u32> dots;
  dots.reserve(letter.on.size());
  for (const bool on : letter.on) dots.push_back(on ? ~0U : 0U);
  made = {letter.box, new_texture({letter.box.width, letter.box.height}, SDL_TEXTUREACCESS_STATIC)};
  SDL_UpdateTexture(made.texture.get(), nullptr, dots.data(), 4 * letter.box.width);
  SDL_SetTextureBlendMode(made.texture.get(), SDL_BLENDMODE_BLEND);
  return made;
}

Painter::Texture Painter::new_texture(Size size, SDL_TextureAccess access) {
  Texture texture(
      SDL_CreateTexture(renderer_.get(), SDL_PIXELFORMAT_RGBA32, access, size.width, size.height));
  SDL_SetTextureScaleMode(texture.get(), SDL_ScaleModeNearest);
  return texture;
}

}  // namespace tickade::window
