tickade_library(rooms LINKS tickade::board tickade::netplay)
