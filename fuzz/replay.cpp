// What verifies still does when it is written again.
#include "engine/replay/replay.hpp"

#include "fuzz.hpp"
#include "games/registry.hpp"

void tickade::fuzz(std::string_view bytes) {
  static const Registry games = all_games();
  const auto verified = verify_replay(bytes, games);
  if (!verified) return check_error(verified.error());
  require(verify_replay(verified->replay.text(), games)->run->hash() == verified->run->hash());
}
