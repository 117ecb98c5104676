find_package(Threads REQUIRED)
tickade_library(native LINKS tickade::cabinet USES Threads::Threads)
