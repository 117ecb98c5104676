find_package(Boost 1.81 CONFIG REQUIRED)
find_package(OpenSSL REQUIRED)
tickade_library(http_client LINKS tickade::base USES Boost::headers OpenSSL::SSL)
# It waits for the network, and optimising Beast would double the time that it takes to compile.
target_compile_options(tickade_http_client PRIVATE -O0)
