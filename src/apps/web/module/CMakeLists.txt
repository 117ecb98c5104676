# Exports inside a static library would vanish, so these sources belong to the module itself.
add_executable(tickade_module exports.cpp messages.cpp)
set_target_properties(tickade_module PROPERTIES OUTPUT_NAME tickade SUFFIX .wasm)
target_link_libraries(tickade_module PRIVATE tickade::cabinet tickade::content tickade::games tickade::sound tickade_options)
