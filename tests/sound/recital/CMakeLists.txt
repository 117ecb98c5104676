# Built natively and for WebAssembly, so that both play the same recital.
tickade_library(recital PURE LINKS tickade::sound USES tickade::content)
target_include_directories(tickade_recital PUBLIC "${PROJECT_SOURCE_DIR}/tests")

if(TICKADE_WASM)
  add_executable(recital.wasm main.cpp)
  target_link_libraries(recital.wasm PRIVATE tickade::recital tickade_options)
endif()
