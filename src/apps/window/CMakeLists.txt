# The layout borrows the terminal's wrapping and tables, as the window's font has columns too.
if(TICKADE_SDL)
  find_package(Freetype REQUIRED)
  find_package(SDL2 REQUIRED)
  find_package(ZLIB REQUIRED)
  tickade_library(window FOLDERS sdl LINKS tickade::native
                  USES tickade::audio tickade::content tickade::terminal Freetype::Freetype SDL2::SDL2 ZLIB::ZLIB)
else()
  tickade_library(window FOLDERS absent LINKS tickade::native USES tickade::terminal)
endif()
