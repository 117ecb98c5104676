tickade_library(cabinet PURE FOLDERS screens LINKS tickade::replay tickade::protocol)
