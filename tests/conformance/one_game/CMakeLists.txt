# For tools/check-game: one game's checks and scenarios, without compiling the tests of the others.
set(TICKADE_CHECK snake CACHE STRING "The game that check_game is built for")
file(GLOB_RECURSE scenarios CONFIGURE_DEPENDS "${PROJECT_SOURCE_DIR}/src/games/${TICKADE_CHECK}/test.cpp")
add_executable(check_game EXCLUDE_FROM_ALL checks.cpp ${scenarios})
set_target_properties(check_game PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
target_compile_definitions(check_game PRIVATE TICKADE_CHECK="${TICKADE_CHECK}" TICKADE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_include_directories(check_game PRIVATE "${PROJECT_SOURCE_DIR}/tests")
target_compile_options(check_game PRIVATE -O0)
target_link_libraries(check_game PRIVATE tickade::conformance tickade::games tickade_options GTest::gmock_main)
