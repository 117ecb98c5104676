tickade_test(authors LINKS tickade::conformance)
target_include_directories(authors_test PRIVATE "${PROJECT_SOURCE_DIR}")

# It makes a build of its own, so a sanitized one would learn nothing more.
if(NOT CMAKE_CXX_FLAGS MATCHES -fsanitize)
  add_test(NAME authors.scaffold COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/scaffold")
  set_tests_properties(authors.scaffold PROPERTIES TIMEOUT 900)
endif()
