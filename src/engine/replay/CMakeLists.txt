tickade_library(replay PURE LINKS tickade::game)
