tickade_test(protocol LINKS tickade::protocol)
