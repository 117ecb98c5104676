tickade_test(terminal LINKS tickade::processes tickade::terminal)
