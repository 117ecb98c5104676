add_library(board_load OBJECT growth.cpp load.cpp)
target_link_libraries(board_load PUBLIC tickade::games tickade::server tickade_options)

add_executable(board_bench main.cpp)
add_executable(stall_bench stalls.cpp)
foreach(bench board_bench stall_bench)
  set_target_properties(${bench} PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
  target_link_libraries(${bench} PRIVATE board_load)
endforeach()
