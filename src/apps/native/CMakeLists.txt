find_package(Threads REQUIRED)
tickade_library(native LINKS tickade::cabinet USES tickade::board tickade::http_client Threads::Threads)
