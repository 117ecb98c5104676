tickade_test(visits LINKS tickade::board tickade::client tickade::content tickade::processes)
# Unlike other tests, this one spends its time in its own loops.
target_compile_options(visits_test PRIVATE -O1)
