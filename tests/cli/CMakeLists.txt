tickade_test(cli LINKS tickade::processes tickade::cli)
