// rooms_bench [ROOMS]: how soon a press shows, what a rollback costs, and how a loaded server relays.
#include <cstdio>
#include <fstream>
#include <thread>

#include <sys/resource.h>

#include "apps/server/server.hpp"
#include "board/host/scratch.hpp"
#include "engine/base/text.hpp"
#include "games/registry.hpp"
#include "load.hpp"
#include "netplay/simulation/network.hpp"

namespace tickade::bench {
namespace {

template <class T>
T percentile(std::vector<T> values, i32 percent) {
  std::ranges::sort(values);
  return values.at((values.size() - 1) * percent / 100);
}

// In simulated time, from a press at any moment to the first frame whose state has it.
void time_presses(const Registry& games, const Game& game) {
  simulation::Network network(games, 1);
  const simulation::Latency far{150 * millisecond, 10 * millisecond};
  simulation::Peer& ana = network.join({"", "Ana"}, far);
  network.join({ana.client.code(), "Bo"}, far);
  ana.client.command(netplay::Plan{{std::string(game.id())}});
  ana.client.command({});
  network.run(3 * second);

  Rng dice(1);
  Mask mask = button::none;
  ana.hands = [&] { return mask; };
  std::vector<Micros> delays;
  while (delays.size() < 500) {
    network.run(dice.between(20, 200) * millisecond);
    mask ^= button::left;
    const Micros pressed_at = network.now();
    network.run_until([&] { return ana.rollback().runs().run(0).progress().held[0] == mask; });
    delays.push_back(network.now() - pressed_at);
  }
  const double tick = 1e6 / game.info().hz;
  std::printf("a press shows after: median %.2f ticks, at most %.2f\n",
              static_cast<double>(percentile(delays, 50)) / tick,
              static_cast<double>(percentile(delays, 100)) / tick);
}

// What a room would say once it has played so many more ticks with these buttons in its one seat.
netplay::Moves confirm(netplay::RoundRuns& room, netplay::BotInputs& bots, i32 first_tick, i32 count,
                       Mask mask) {
  netplay::Moves moves{.confirmed = netplay::ConfirmedTick{first_tick + count - 1}};
  const netplay::SeatInputs inputs{static_cast<netplay::SeatInput>(mask)};
  for (i32 tick = first_tick; tick < first_tick + count; ++tick) {
    netplay::BotInputs next{};
    for (i32 slot = 1; slot < room.run(0).progress().players && !room.over(); ++slot)
      next[slot] = static_cast<netplay::SeatInput>(room.run(0).bot(slot));
    netplay::add_bot_changes(moves.changes, tick, bots, next);
    room.step(inputs, bots);
  }
  return moves;
}

// Each sample is one wrong guess, 32 ticks back, at another moment of a round. Bots have all slots but one.
void time_rollbacks(const Registry& games, const Game& game) {
  constexpr i32 depth = 32;
  std::vector<double> micros;
  for (u32 seed = 0; micros.size() < 300; ++seed) {
    const netplay::Round round{.game = std::string(game.id()),
                               .rules = game.info().rules,
                               .map_text = game.maps()[seed % game.maps().size()].text,
                               .seed = seed,
                               .seats = 1,
                               .bots = true};
    netplay::RoundRuns room = *netplay::RoundRuns::open(games, round);
    netplay::BotInputs bots{};
    netplay::Rollback rollback(*netplay::RoundRuns::open(games, round), netplay::no_seat);
    std::vector<netplay::TableEvent> events;
    for (i32 tick = 1; !rollback.runs().over() && tick < 60 * depth; tick += depth) {
      const Mask other = rollback.runs().run(0).progress().held[0] ^ button::left;
      const Mask wanted = rollback.runs().run(0).bot();
      const Mask pressed = wanted != rollback.runs().run(0).progress().held[0] ? wanted : other;
      rollback.advance_to(tick + depth - 1, events);
      require(static_cast<bool>(rollback.take({.changes = {{0, tick, static_cast<i32>(pressed)}}})));
      const auto began = std::chrono::steady_clock::now();
      rollback.advance_to(tick + depth - 1, events);
      micros.push_back(
          std::chrono::duration<double, std::micro>(std::chrono::steady_clock::now() - began).count());
      require(static_cast<bool>(rollback.take(confirm(room, bots, tick, depth, pressed))));
    }
  }
  std::printf("rolling back %d ticks of %-13s median %6.1f us, 99%% %6.1f us\n", depth,
              std::string(game.id()).c_str(), percentile(micros, 50), percentile(micros, 99));
}

void time_relay(const Registry& games, const Game& game, i32 rooms) {
  const board::Scratch folder(std::filesystem::temp_directory_path());
  std::ofstream(folder.path() / "tickade.toml") << "rate_limit = 'off'\n";
  const auto board = *board::Board::open(folder.path(), games);
  const auto server = *server::Server::listen(*board, {.endpoint = {.port = 0}, .games = &games});
  const std::jthread thread([&](const std::stop_token& stop) {
    const std::stop_callback stopper(stop, [&] { server->stop(); });
    server->run();
  });
  constexpr i32 seconds = 20;
  const std::vector<Micros> delays = load_rooms(server->bound().port, game, rooms, seconds * second);
  std::printf("%d rooms of four: %d changes relayed a second, median %.2f ms, 99%% %.2f ms\n", rooms,
              count_of(delays) / seconds, static_cast<double>(percentile(delays, 50)) / 1000,
              static_cast<double>(percentile(delays, 99)) / 1000);
}

}  // namespace
}  // namespace tickade::bench

int main(int count, char** words) try {
  using namespace tickade;
  const i64 rooms = count > 1 ? parse_whole(words[1]).value_or(0) : 250;
  if (rooms < 1 || rooms > 2000) throw std::runtime_error("usage: rooms_bench [ROOMS]");
  if (rlimit files{}; getrlimit(RLIMIT_NOFILE, &files) == 0) {
    files.rlim_cur = files.rlim_max;
    setrlimit(RLIMIT_NOFILE, &files);
  }
  const Registry games = all_games();
  // Its players come back when they are hit, so a round of it always runs its full length.
  const Game& lasting = **games.named("tank-duel");
  bench::time_presses(games, lasting);
  for (const Game* game : games.newest()) bench::time_rollbacks(games, *game);
  bench::time_relay(games, lasting, static_cast<i32>(rooms));
  return 0;
} catch (const std::exception& failure) {
  std::fprintf(stderr, "%s\n", failure.what());
  return 1;
}
