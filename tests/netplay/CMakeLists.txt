add_subdirectory(simulation)
# The simulated matches, with their modelled bots, take minutes under the sanitizers.
tickade_test(netplay LINKS tickade::simulation tickade::games PROPERTIES TIMEOUT 900)
