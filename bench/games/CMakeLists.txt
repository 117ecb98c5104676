find_package(benchmark REQUIRED)
add_executable(games_bench main.cpp)
set_target_properties(games_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
target_link_libraries(games_bench PRIVATE tickade::games tickade::replay benchmark::benchmark tickade_options)
