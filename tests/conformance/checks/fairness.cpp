#include <algorithm>
#include <cmath>

#include "conformance/checks/checks.hpp"

namespace tickade::conformance {
namespace {

constexpr i32 matches = 80;
constexpr double most_deviations = 4;  // which luck gives a fair slot about once in 10,000 times

Result<> check_fairness_among(const Game& game, i32 players) {
  std::vector<double> wins(players);
  for (i32 seed = 0; seed < matches; ++seed) {
    Trial trial{&game, game.setup(seed), Driver::bot};
    trial.setup.players = players;
    trial.setup.map = game.maps()[seed % count_of(game.maps())];
    const auto run = trial.play(limits::run_seconds);
    const auto scores = std::span(run->progress().scores).first(players);
    const i32 best = std::ranges::max(scores);
    const auto winners = static_cast<double>(std::ranges::count(scores, best));
    for (i32 slot = 0; slot < players; ++slot) wins[slot] += scores[slot] == best ? 1 / winners : 0;
  }
  const double share = 1.0 / players;
  const auto most = std::ranges::max_element(wins);
  if (*most <= matches * share + most_deviations * std::sqrt(matches * share * (1 - share))) return Done{};
  return Error{concat(game.id(), " --players ", players, ": slot ", most - wins.begin() + 1, " wins ",
                      std::lround(*most), " of ", matches, " matches among bots")};
}

}  // namespace

Result<> check_fairness(const Game& game) {
  const Range players = game.info().players;
  for (i32 count = std::max(2, players.least); count <= players.most; ++count) {
    if (auto checked = check_fairness_among(game, count); !checked) return checked;
  }
  return Done{};
}

}  // namespace tickade::conformance
