tickade_library(present PURE LINKS tickade::game)
