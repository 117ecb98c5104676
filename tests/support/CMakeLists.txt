find_package(PkgConfig REQUIRED)
pkg_check_modules(vterm REQUIRED IMPORTED_TARGET vterm)

# Runs the real program: in a scratch home, through a shell, and in a pseudo-terminal.
add_library(tickade_processes STATIC process.cpp pty.cpp temp_home.cpp)
add_library(tickade::processes ALIAS tickade_processes)
target_include_directories(tickade_processes PUBLIC "${PROJECT_SOURCE_DIR}/tests")
target_compile_definitions(tickade_processes PRIVATE TICKADE_PROGRAM_DIR="$<TARGET_FILE_DIR:tickade>")
target_link_libraries(tickade_processes PUBLIC tickade::native PRIVATE tickade_options PkgConfig::vterm)
add_dependencies(tickade_processes tickade)
