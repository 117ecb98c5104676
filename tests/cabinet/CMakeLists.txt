tickade_test(cabinet LINKS tickade::rooms tickade::cabinet tickade::content tickade::games tickade::processes)
