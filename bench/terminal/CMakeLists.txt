add_executable(terminal_bench main.cpp)
set_target_properties(terminal_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
target_link_libraries(terminal_bench PRIVATE tickade::games tickade::processes tickade_options)
