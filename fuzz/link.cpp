// Whatever a link holds, it is refused or it verifies. The check letters are added here, as no fuzzer would
// find them.
#include "engine/replay/link.hpp"

#include "fuzz.hpp"
#include "games/registry.hpp"

void tickade::fuzz(std::string_view bytes) {
  static const Registry games = all_games();
  const auto verified = unpack_replay(with_link_check(std::string(bytes)), games);
  if (!verified) return check_error(verified.error());
  require(unpack_replay(pack_replay(verified->replay), games)->run->hash() == verified->run->hash());
}
