#pragma once

#include "apps/terminal/lines.hpp"
#include "client/view/view.hpp"

namespace tickade::terminal {

// The width below which a page's table, facts or buttons would be cut.
i32 width_wanted(const Page& page);

// Lays a page out within the area. Where that is short, lists scroll, then gaps close, then text is cut.
Lines lay_out(const Page& page, std::span<const CellPicture> portraits, Size area, const theme::Marks& marks);

}  // namespace tickade::terminal
