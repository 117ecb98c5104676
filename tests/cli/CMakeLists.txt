tickade_test(cli SOURCES commands_test.cpp export_test.cpp manual_test.cpp "${PROJECT_SOURCE_DIR}/src/apps/cli/formats.cpp"
             LINKS tickade::processes tickade::export tickade::games tickade::typeset)
