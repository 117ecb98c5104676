# tickade::web holds the whole web arcade: the files of site/ and the module that the nested build makes.
add_library(tickade_web STATIC)
add_library(tickade::web ALIAS tickade_web)
target_link_libraries(tickade_web PUBLIC tickade::base)

set(gathered "")
if(TICKADE_WEB)
  file(GLOB files CONFIGURE_DEPENDS site/*)
  foreach(file IN LISTS files ITEMS "${TICKADE_WASM_DIR}/tickade.wasm")
    cmake_path(GET file FILENAME name)
    list(APPEND gathered "${CMAKE_CURRENT_BINARY_DIR}/site/${name}")
    add_custom_command(OUTPUT "site/${name}" COMMAND "${CMAKE_COMMAND}" -E copy "${file}" "site/${name}"
                       DEPENDS "${file}" COMMENT "Gathering ${name}" VERBATIM)
  endforeach()
  add_dependencies(tickade_web tickade_wasm)
endif()
tickade_embed(tickade_web web_files "${CMAKE_CURRENT_BINARY_DIR}/site" ${gathered})
