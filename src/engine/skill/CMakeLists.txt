tickade_library(skill PURE LINKS tickade::game)
