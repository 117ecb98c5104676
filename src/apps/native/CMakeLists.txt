find_package(Threads REQUIRED)
tickade_library(native LINKS tickade::cabinet tickade::http_client
                USES tickade::board tickade::content tickade::sound Threads::Threads)
