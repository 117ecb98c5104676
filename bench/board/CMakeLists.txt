add_executable(board_bench growth.cpp load.cpp main.cpp)
set_target_properties(board_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
target_link_libraries(board_bench PRIVATE tickade::games tickade::server tickade_options)
