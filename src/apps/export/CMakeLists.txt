find_package(PNG REQUIRED)
find_package(GIF REQUIRED)
tickade_library(export LINKS tickade::cabinet tickade::native tickade::sound USES tickade::terminal GIF::GIF PNG::PNG)
