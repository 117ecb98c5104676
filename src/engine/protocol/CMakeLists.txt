tickade_library(protocol PURE LINKS tickade::skill)

# nlohmann-json is only headers. WebAssembly may see them, but none of the system's others.
find_path(NLOHMANN_JSON_FOLDER json.hpp PATHS /usr/include/nlohmann /usr/local/include/nlohmann
          PATH_SUFFIXES nlohmann REQUIRED)
file(MAKE_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/include")
file(CREATE_LINK "${NLOHMANN_JSON_FOLDER}" "${CMAKE_CURRENT_BINARY_DIR}/include/nlohmann" SYMBOLIC)
target_include_directories(tickade_protocol SYSTEM PRIVATE "${CMAKE_CURRENT_BINARY_DIR}/include")
target_compile_definitions(tickade_protocol PRIVATE JSON_NO_IO JSON_HAS_FILESYSTEM=0
                           JSON_HAS_EXPERIMENTAL_FILESYSTEM=0)
