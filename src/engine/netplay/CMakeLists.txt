tickade_library(netplay PURE LINKS tickade::replay tickade::protocol)
