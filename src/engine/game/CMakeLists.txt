tickade_library(game PURE FOLDERS kit LINKS tickade::draw)
