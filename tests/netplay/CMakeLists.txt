add_subdirectory(simulation)
tickade_test(netplay LINKS tickade::simulation tickade::games)
