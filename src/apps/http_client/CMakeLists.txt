find_package(Boost 1.81 CONFIG REQUIRED)
find_package(OpenSSL REQUIRED)
tickade_library(http_client LINKS tickade::base USES Boost::headers OpenSSL::SSL)
# It waits for the network, and Beast is slow to optimise. Not -O0: the linker may give the whole program this
# file's copies of std::string's and Asio's functions.
target_compile_options(tickade_http_client PRIVATE $<$<CONFIG:Release>:-O1>)
