// Each line is a call from one of two guests, by its first character. A third, who says nothing wrong, is
// never sent away and can read all that they are told.
#include "board/rooms/connection.hpp"
#include "fuzz.hpp"
#include "games/registry.hpp"

namespace tickade {

void fuzz(std::string_view bytes) {
  static const Registry built = all_games();
  static const Registry games({built.begin(), built.end()}, "fuzz");
  rooms::Rooms all(games, {.entropy = [dice = Rng(1)]() mutable { return dice.next(); }});
  const auto nothing = [] {};
  std::array<rooms::Connection, 3> guests{
      {{all, "BCDFG", nothing}, {all, "BCDFG", nothing}, {all, "BCDFG", nothing}}};
  rooms::Connection& bystander = guests[2];

  Micros now = 0;
  guests[0].hear(R"({"hello": {"fingerprint": "rooms-2", "name": "Ana", "create": true}})", now);
  bystander.hear(R"({"hello": {"fingerprint": "rooms-2", "name": "Cy"}})", now);
  for (const std::string_view line : split(bytes, '\n')) {
    if (line.empty()) continue;
    now += 400 * millisecond;
    guests[line[0] & 1].hear(line.substr(1), now);
    bystander.hear(R"({"ping": 1})", now);
    all.advance(now);
    for (rooms::Connection& guest : guests) {
      while (const auto text = guest.next(now))
        require(static_cast<bool>(api::from_json<netplay::ServerMessage>(*text)));
    }
    require(bystander.admitted());
  }
}

}  // namespace tickade
