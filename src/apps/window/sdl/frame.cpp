#include "apps/window/sdl/frame.hpp"

#include <algorithm>

#include "apps/native/silenced_stderr.hpp"
#include "apps/window/front_end.hpp"

namespace tickade::window {
namespace {

constexpr Size smallest_window{360, 320};
constexpr i32 title_bar = 40;

// X11 measures windows in pixels however small they are. Other systems scale them by themselves.
i32 pixels_a_point() {
  float dots_an_inch = 0;
  const bool is_x11 = std::string_view(SDL_GetCurrentVideoDriver()) == "x11";
  if (!is_x11 || SDL_GetDisplayDPI(0, nullptr, &dots_an_inch, nullptr) != 0) return 1;
  return std::clamp((static_cast<i32>(dots_an_inch) + 24) / 96, 1, 4);
}

Size first_size(Size points) {
  const Size wanted{points.width * pixels_a_point(), points.height * pixels_a_point()};
  SDL_Rect desktop{};
  if (SDL_GetDisplayUsableBounds(0, &desktop) != 0) return wanted;
  return {std::min(wanted.width, desktop.w), std::min(wanted.height, desktop.h - title_bar)};
}

}  // namespace

Frame::Library::Library() {
  SDL_SetHint(SDL_HINT_APP_NAME, "Tickade");
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  SDL_SetHint(SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  const native::SilencedStderr silenced;
  // With no display SDL settles for a driver that shows nothing, where a game would run unseen.
  const bool started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
  const std::string_view driver = started ? SDL_GetCurrentVideoDriver() : "";
  const bool unseen =
      (driver == "offscreen" || driver == "dummy") && native::variable("SDL_VIDEODRIVER").empty();
  if (!started || unseen) {
    SDL_Quit();
    throw Unavailable("window.no_display", "DISPLAY=" + std::string(native::variable("DISPLAY")));
  }
  // The keyboard is enough if this fails.
  SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
}

Frame::Frame(Size points) {
  const Size size = first_size(points);
  window_.reset(SDL_CreateWindow("Tickade", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.width,
                                 size.height, SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
  if (!window_) throw Unavailable("window.no_display", SDL_GetError());
  SDL_SetWindowMinimumSize(window_.get(), smallest_window.width, smallest_window.height);
}

Size Frame::size() const {
  Size size;
  SDL_GetWindowSize(window_.get(), &size.width, &size.height);
  return {std::max(1, size.width), std::max(1, size.height)};
}

bool Frame::is_hidden() const { return (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_MINIMIZED) != 0; }

void Frame::set_title(const std::string& title) const {
  if (title != SDL_GetWindowTitle(window_.get())) SDL_SetWindowTitle(window_.get(), title.c_str());
}

void Frame::toggle_full_screen() const {
  const bool is_full = (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
  SDL_SetWindowFullscreen(window_.get(), is_full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

}  // namespace tickade::window
