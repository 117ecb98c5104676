// Each line is a message from a server, which a client must survive whatever it says.
#include "engine/netplay/room_client.hpp"
#include "fuzz.hpp"
#include "games/registry.hpp"

namespace tickade {

void fuzz(std::string_view bytes) {
  static const Registry games = all_games();
  netplay::RoomClient client(games, {"BCDFG", "Ana"}, 1);
  Rng buttons(1);
  for (const std::string_view line : split(bytes, '\n')) {
    client.receive(line);
    client.advance(200 * millisecond, [&] { return buttons.next() & button::all; });
    const netplay::Rollback* rollback = client.rollback();
    if (rollback && rollback->finished()) require(!rollback->runs().replay(0).text().empty());
  }
}

}  // namespace tickade
