add_executable(grid_bench main.cpp)
set_target_properties(grid_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
target_link_libraries(grid_bench PRIVATE tickade::learning tickade::games tickade_options)
