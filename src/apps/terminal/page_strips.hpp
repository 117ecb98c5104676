// The parts of a page that stand three abreast: portraits and medals.
#pragma once

#include "apps/terminal/lines.hpp"
#include "client/view/view.hpp"

namespace tickade::terminal {

// `pictures` are those of the portraits, in cells. With none, only the words are laid out.
Lines portrait_lines(std::span<const Page::Portrait> portraits, std::span<const CellPicture> pictures,
                     i32 width);
Lines medal_lines(std::span<const Page::Target> medals, i32 width, const theme::Marks& marks);

}  // namespace tickade::terminal
