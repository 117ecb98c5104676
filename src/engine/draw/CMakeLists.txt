tickade_library(draw PURE LINKS tickade::base)
# GCC pairs up coordinates in vector registers, which takes longer than the arithmetic that it saves.
target_compile_options(tickade_draw PRIVATE $<$<CXX_COMPILER_ID:GNU>:-fno-tree-slp-vectorize>)
