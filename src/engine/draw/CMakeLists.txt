tickade_library(draw PURE LINKS tickade::base)
