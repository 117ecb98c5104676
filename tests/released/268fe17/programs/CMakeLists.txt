# Programs as a user wrote them against this release.
cmake_minimum_required(VERSION 3.25)
project(released_programs LANGUAGES CXX)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
add_subdirectory(own-arcade example)

find_package(Tickade 0.1 REQUIRED)
add_executable(headers headers.cpp)
target_link_libraries(headers PRIVATE tickade::engine)
