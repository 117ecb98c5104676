# The three kinds of target: a pure library, a library or program that does I/O, and a test.

add_library(tickade_options INTERFACE)
target_compile_options(tickade_options INTERFACE
  -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers
  $<$<BOOL:${TICKADE_WERROR}>:-Werror>)

# Adds every folder under `parent` that has a CMakeLists.txt.
function(tickade_add_folders parent)
  file(GLOB lists CONFIGURE_DEPENDS "${parent}/*/CMakeLists.txt")
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory("${folder}")
  endforeach()
endfunction()

# tickade_library(NAME [PURE] [FOLDERS sub...] [LINKS public...] [USES private...])
# Makes tickade::NAME from the current folder's sources. PURE code is built without exceptions.
function(tickade_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "PURE" "" "FOLDERS;LINKS;USES")
  list(TRANSFORM arg_FOLDERS APPEND "/*.cpp")
  file(GLOB sources CONFIGURE_DEPENDS *.cpp ${arg_FOLDERS})
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(tickade_${name} STATIC ${sources})
  add_library(tickade::${name} ALIAS tickade_${name})
  target_include_directories(tickade_${name} PUBLIC "${PROJECT_SOURCE_DIR}/src")
  target_link_libraries(tickade_${name} PUBLIC ${arg_LINKS} PRIVATE tickade_options ${arg_USES})
  if(arg_PURE)
    target_compile_options(tickade_${name} PRIVATE -fno-exceptions)
  endif()
endfunction()

# tickade_test(NAME [SOURCES file...] [LINKS library...] [PROPERTIES ctest-property value...])
# Makes the GoogleTest program NAME_test, by default from the current folder's sources.
function(tickade_test name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LINKS;PROPERTIES")
  if(NOT arg_SOURCES)
    file(GLOB arg_SOURCES CONFIGURE_DEPENDS *.cpp)
  endif()
  add_executable(${name}_test ${arg_SOURCES})
  set_target_properties(${name}_test PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
  target_include_directories(${name}_test PRIVATE "${PROJECT_SOURCE_DIR}/tests")
  target_compile_definitions(${name}_test PRIVATE TICKADE_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  # Optimising assertion macros costs more time than it saves.
  target_compile_options(${name}_test PRIVATE -O0)
  target_link_libraries(${name}_test PRIVATE tickade_options GTest::gmock_main ${arg_LINKS})
  gtest_discover_tests(${name}_test TEST_PREFIX "${name}." DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                       NO_PRETTY_VALUES PROPERTIES TIMEOUT 300 ${arg_PROPERTIES})
endfunction()
