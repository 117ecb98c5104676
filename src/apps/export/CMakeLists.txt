find_package(PNG REQUIRED)
tickade_library(export LINKS tickade::cabinet USES tickade::terminal PNG::PNG)
