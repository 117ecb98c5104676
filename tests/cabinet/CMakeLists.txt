tickade_test(cabinet LINKS tickade::board tickade::cabinet tickade::content tickade::games tickade::processes)
