add_executable(rooms_bench load.cpp main.cpp)
set_target_properties(rooms_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
target_link_libraries(rooms_bench PRIVATE tickade::games tickade::server tickade::simulation tickade_options)
