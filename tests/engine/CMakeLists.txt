tickade_test(engine LINKS tickade::replay tickade::games tickade::skill)
