find_package(Threads REQUIRED)
tickade_library(native LINKS tickade::client tickade::http_client
                USES tickade::board tickade::content tickade::sound Threads::Threads)
