tickade_test(architecture LINKS tickade::base)
