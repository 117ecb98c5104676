// A whole replay, packed small enough for a link.
#pragma once

#include "engine/replay/replay.hpp"

namespace tickade {

// What stands between a site's address and the packed replay.
inline constexpr std::string_view link_marker = "#/runs/";

// Letters, digits, '-' and '_'. The map's comments are left out.
std::string pack_replay(const Replay& replay);

// Adds the letters by which a cut or edited link is told from a whole one.
std::string with_link_check(const std::string& letters);

// Takes a packed replay, or a link that ends in one, and verifies it like a file. White space is
// ignored, since mail and terminals wrap long lines.
Result<VerifiedReplay> unpack_replay(std::string_view text, const Registry& games);

}  // namespace tickade
