if(TICKADE_SDL)
  find_package(Freetype REQUIRED)
  find_package(SDL2 REQUIRED)
  find_package(ZLIB REQUIRED)
  tickade_library(window FOLDERS sdl LINKS tickade::client_io
                  USES tickade::audio tickade::content tickade::typeset Freetype::Freetype SDL2::SDL2 ZLIB::ZLIB)
else()
  tickade_library(window FOLDERS absent LINKS tickade::client_io USES tickade::typeset)
endif()
