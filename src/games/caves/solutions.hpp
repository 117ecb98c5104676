// For the test: a way through each cave of each shipped map, in order. A letter is a step, and . a wait.
#pragma once

#include <array>
#include <string_view>

namespace tickade::caves {

inline constexpr std::array<std::array<std::string_view, 3>, 3> solutions{{
    {
        "rrdrrrrrrurrrrrrrrrrrrrddddrddlddllulddddllulullllllllllldddddrrrrdrrrrrrrrrddddrdulllllldurrrrr"
        "rrrrrrrrrr",
        ".rrdddrddddddrddddddrrurrrrrrrrrrrrrruullruudddrrddlldrruurrrrdruuuuurrrrr",
        "rrddrrrdrrullddrrddllurddrrrrdrdrrrdddddldll.llul.rdddrdrdllulllllllllldd",
    },
    {
        "rdddrdrrrrruuurrrrrrddldddldddlllllllldddrrrrrrdrdrrrrddrlldlldldddullllddddddurrdrrurrrrrrrrd",
        "rrdddddrrdldrrurrrrrurdrrrrrrurddlllldddddldddllllllllldddddddddddlruuuuurrrrrrrrrrurrrrrrrddrdd"
        "d",
        "ddddddddrddrdddlllddldddlllullldddrddluuururuurrrrdrrrrrurrrruuuu.rluuuuullrurudddluurrrdldddddd"
        "ddrddddddddluluruurrdddllddrruuuuuuuurrurlllldllllllllldddddddd",
    },
    {
        "rrrrdrrurrrurrrddrrrrruuddddddddddlrrrrrrrrrdduuuuuuuuurrrdddlllddddddddddlllddllldddlllluuuurrr"
        "rrdrrrrrrdrrdd",
        "rdrrrrddddrrrrrrrrrrrrrrrrrrrrddddddllllllllllllllllddddddrrrrrrrrrrrrrrrrrrrrrddd",
        "rrrdrrrrrrrdrrrrdrrrldddddddddddddllluuuuuuuuuuuudrrddddddddddddddllulllllllllllluuldddrruuuuuuu"
        "lur..dddddrruururrrrdlldldrrrllllllddrrrrrrrrrrrrrrdrrrrrrrrrdrrrd",
    },
}};

}  // namespace tickade::caves
