find_package(PNG REQUIRED)
tickade_library(export LINKS tickade::cabinet tickade::sound USES tickade::terminal PNG::PNG)
