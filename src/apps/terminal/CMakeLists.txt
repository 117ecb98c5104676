find_package(PkgConfig REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)
tickade_library(terminal LINKS tickade::native USES tickade::audio tickade::content PkgConfig::utf8proc)
