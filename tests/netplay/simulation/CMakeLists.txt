# Apart from the tests so that it is optimised, and so that the benchmark can use it.
tickade_library(simulation LINKS tickade::rooms)
target_include_directories(tickade_simulation PUBLIC "${PROJECT_SOURCE_DIR}/tests")
