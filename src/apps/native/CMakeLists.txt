tickade_library(native LINKS tickade::base USES tickade::board tickade::content tickade::sound)
