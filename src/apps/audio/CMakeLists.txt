if(TICKADE_SDL)
  find_package(SDL2 REQUIRED)
  tickade_library(audio FOLDERS sdl LINKS tickade::client tickade::native tickade::sound
                  USES tickade::content SDL2::SDL2)
else()
  tickade_library(audio FOLDERS absent LINKS tickade::client tickade::native tickade::sound
                  USES tickade::content)
endif()
