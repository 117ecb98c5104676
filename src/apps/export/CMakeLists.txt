find_package(PNG REQUIRED)
find_package(GIF REQUIRED)
tickade_library(export LINKS tickade::native tickade::present tickade::protocol tickade::replay tickade::sound
                USES tickade::typeset GIF::GIF PNG::PNG)
