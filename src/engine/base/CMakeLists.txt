tickade_library(base PURE)
