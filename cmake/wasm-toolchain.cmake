include("${CMAKE_CURRENT_LIST_DIR}/wasm-flags.cmake")

set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_CXX_COMPILER ${wasm_compiler})
set(CMAKE_CXX_COMPILER_TARGET ${wasm_target})
set(CMAKE_AR llvm-ar-16)
set(CMAKE_RANLIB llvm-ranlib-16)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(TICKADE_WASM ON)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON CACHE BOOL "" FORCE)
set(TICKADE_GAMES_PER_UNIT 8 CACHE STRING "")

list(JOIN wasm_compile_flags " " CMAKE_CXX_FLAGS_INIT)
list(JOIN wasm_link_flags " " CMAKE_EXE_LINKER_FLAGS_INIT)
# CMake's own flags for this build type come after the ones above, so they are replaced here.
list(JOIN wasm_size_flags " " size_flags)
set(CMAKE_CXX_FLAGS_MINSIZEREL "${size_flags}" CACHE STRING "" FORCE)
