tickade_library(terminal LINKS tickade::client_io tickade::typeset USES tickade::audio tickade::content)
