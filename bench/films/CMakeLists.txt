add_executable(films_bench main.cpp)
set_target_properties(films_bench PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
target_link_libraries(films_bench PRIVATE tickade::games tickade::processes tickade::replay tickade_options)
