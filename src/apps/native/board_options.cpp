#include "apps/native/board_options.hpp"

#include "engine/base/content.hpp"
#include "engine/sound/mixer.hpp"

namespace tickade::native {

board::Options board_options() { return {.songs = song_names(content_files()), .check_song = check_song}; }

}  // namespace tickade::native
