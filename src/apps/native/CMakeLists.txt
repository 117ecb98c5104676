find_package(Threads REQUIRED)
tickade_library(native LINKS tickade::cabinet
                USES tickade::board tickade::content tickade::http_client tickade::sound Threads::Threads)
