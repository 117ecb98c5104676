find_package(PNG REQUIRED)
find_package(GIF REQUIRED)
tickade_library(export LINKS tickade::client tickade::native tickade::sound USES tickade::terminal GIF::GIF PNG::PNG)
