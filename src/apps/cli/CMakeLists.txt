find_package(CLI11 REQUIRED)
tickade_library(cli FOLDERS commands
                USES tickade::content tickade::export tickade::games tickade::server tickade::terminal
                     tickade::web tickade::window CLI11::CLI11)
target_compile_definitions(tickade_cli PRIVATE TICKADE_VERSION="${PROJECT_VERSION}")
# It runs once, and optimising CLI11 would double the time that it takes to compile.
set_source_files_properties(parse.cpp PROPERTIES COMPILE_OPTIONS -O0)

add_executable(tickade main.cpp)
target_link_libraries(tickade PRIVATE tickade::cli tickade_options)
