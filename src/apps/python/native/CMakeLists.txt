find_package(Threads REQUIRED)
tickade_library(learning LINKS tickade::replay Threads::Threads)
