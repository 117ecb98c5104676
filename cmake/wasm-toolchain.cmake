# Debian's Clang and wasi-libc.
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_CXX_COMPILER clang++-16)
set(CMAKE_CXX_COMPILER_TARGET wasm32-wasi)
set(CMAKE_AR llvm-ar-16)
set(CMAKE_RANLIB llvm-ranlib-16)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
set(TICKADE_WASM ON)

# Clang does not find these headers alone, and libc++'s must come first.
set(CMAKE_CXX_FLAGS_INIT "-fno-exceptions -fno-rtti -mbulk-memory -nostdlibinc \
-isystem /usr/include/wasm32-wasi/c++/v1 -isystem /usr/include/wasm32-wasi")

# CMake's own flags for this build type come after the ones above, so they are replaced here.
set(CMAKE_CXX_FLAGS_MINSIZEREL "-Oz -flto -DNDEBUG" CACHE STRING "" FORCE)

# Any -O above 0 at link time runs wasm-opt if it is installed, which fails on a stripped module.
set(CMAKE_EXE_LINKER_FLAGS_INIT
    "-O0 -Wno-unused-command-line-argument -mexec-model=reactor -Wl,--lto-O2 -Wl,--strip-all -Wl,--stack-first -Wl,-z,stack-size=262144")
