# An arcade with one more game than Tickade has, and a program that uses the engine alone.
cmake_minimum_required(VERSION 3.25)
project(own_arcade LANGUAGES CXX)

set(TICKADE_GIT "" CACHE STRING "A repository to fetch Tickade from; without one, it must be installed")
if(TICKADE_GIT)
  include(FetchContent)
  FetchContent_Declare(Tickade GIT_REPOSITORY "${TICKADE_GIT}" GIT_TAG HEAD)
  FetchContent_MakeAvailable(Tickade)
else()
  find_package(Tickade 0.1 REQUIRED)
endif()

tickade_arcade(own-arcade GAMES my-game)

add_executable(bot-scores bot_scores.cpp)
target_link_libraries(bot-scores PRIVATE tickade::engine)
