# What each release stored, opened by this build. tests/packaging builds each release's `programs`.
add_library(tickade_test_clock MODULE clock.cpp)
set_target_properties(tickade_test_clock PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
target_link_libraries(tickade_test_clock PRIVATE tickade_options)
# The sanitizers read the clock before they are ready to check anything.
target_compile_options(tickade_test_clock PRIVATE -fno-sanitize=all)
target_link_options(tickade_test_clock PRIVATE -fno-sanitize=all)

set(names board player)
if(TICKADE_WEB)
  list(APPEND names browser)
endif()
foreach(name IN LISTS names)
  add_test(NAME released.${name} COMMAND node --test-reporter=spec "${CMAKE_CURRENT_SOURCE_DIR}/${name}.test.js")
  set_tests_properties(released.${name} PROPERTIES TIMEOUT 400
                       ENVIRONMENT "TICKADE=$<TARGET_FILE:tickade>;TICKADE_CLOCK=$<TARGET_FILE:tickade_test_clock>")
endforeach()
