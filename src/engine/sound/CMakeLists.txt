tickade_library(sound PURE LINKS tickade::game)
