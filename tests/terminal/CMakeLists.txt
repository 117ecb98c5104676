tickade_test(terminal LINKS tickade::games tickade::processes tickade::terminal)
