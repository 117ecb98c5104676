// Puts a scene on the window.
#pragma once

#include <map>

#include <SDL.h>

#include "apps/window/sdl/fonts.hpp"
#include "engine/draw/pixels.hpp"

namespace tickade::window {

class Painter {
 public:
  Painter(SDL_Window& window, const Fonts& fonts);

  Size pixels() const;
  void paint(const Scene& scene, const DrawList* picture);
  // After the graphics device has been reset.
  void forget_textures();

 private:
  using Texture = Owned<SDL_Texture, SDL_DestroyTexture>;

  struct Stencil {
    Box box;
    Texture texture;  // none for a space
  };

  void paint_picture(const DrawList& list, Box place, i32 zoom);
  void paint_patch(const Patch& patch, Point origin, i32 zoom);
  void paint_words(const Words& words, Point origin, i32 zoom);
  void fill(Box box, Rgb colour);
  const Stencil& stencil(Face face, char32_t character);
  Texture new_texture(Size size, SDL_TextureAccess access);

  const Fonts& fonts_;
  Owned<SDL_Renderer, SDL_DestroyRenderer> renderer_;
  std::map<std::pair<Face, char32_t>, Stencil> stencils_;
  PixelPicture picture_;
  std::vector<u8> rgba_;
  Texture picture_texture_;
};

}  // namespace tickade::window
