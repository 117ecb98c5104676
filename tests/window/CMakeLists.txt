if(TICKADE_SDL)
  find_package(SDL2 REQUIRED)
  tickade_test(window LINKS tickade::processes tickade::window SDL2::SDL2
             PROPERTIES ENVIRONMENT "LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/leaks.txt")
else()
  tickade_test(window SOURCES layout_test.cpp LINKS tickade::window
             PROPERTIES ENVIRONMENT "LSAN_OPTIONS=suppressions=${CMAKE_CURRENT_SOURCE_DIR}/leaks.txt")
endif()
