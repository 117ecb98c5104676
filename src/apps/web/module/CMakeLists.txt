# Exports inside a static library would vanish, so these sources belong to the module itself.
add_executable(tickade_module exports.cpp messages.cpp)
set_target_properties(tickade_module PROPERTIES OUTPUT_NAME tickade SUFFIX .wasm)
target_link_libraries(tickade_module PRIVATE tickade::cabinet tickade::content tickade::games tickade::sound tickade_options)

find_program(WASM_OPT wasm-opt REQUIRED)
add_custom_command(TARGET tickade_module POST_BUILD VERBATIM
  COMMAND "${WASM_OPT}" -Oz --enable-bulk-memory --enable-sign-ext --enable-mutable-globals
          "$<TARGET_FILE:tickade_module>" -o "$<TARGET_FILE:tickade_module>")
