tickade_library(cabinet PURE FOLDERS screens LINKS tickade::netplay)
