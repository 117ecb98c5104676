add_subdirectory(trials)
add_subdirectory(checks)
add_subdirectory(one_game)
tickade_test(conformance LINKS tickade::conformance tickade::games)

if(TICKADE_WEB)
  add_dependencies(conformance_test tickade_wasm)
  target_compile_definitions(conformance_test PRIVATE TICKADE_WASM_DIR="${TICKADE_WASM_DIR}")
endif()
