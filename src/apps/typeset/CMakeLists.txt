find_package(PkgConfig REQUIRED)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)
tickade_library(typeset LINKS tickade::draw USES PkgConfig::utf8proc)
