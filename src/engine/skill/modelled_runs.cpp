#include "engine/skill/modelled_runs.hpp"

#include <numeric>

#include "engine/skill/modelled_player.hpp"

namespace tickade {
namespace {

// The place value of a score's second figure.
i32 unit_of(i32 score) {
  i32 unit = 1;
  while (score / unit >= 100) unit *= 10;
  return unit;
}

i32 two_figures(i32 score) { return score - score % unit_of(score); }

}  // namespace

bool play_modelled(Run& run, Skill skill, u32 player_seed, const std::function<bool()>& must_stop) {
  const i32 hz = run.info().hz;
  ModelledPlayer player(run, skill, 0, player_seed);
  while (!run.over() && run.ticks() < longest_modelled_seconds * hz) {
    if (must_stop && run.ticks() % hz == 0 && must_stop()) return false;
    Masks masks = player.next(run);
    for (i32 rival = 1; rival < run.progress().players; ++rival) masks.set(rival, run.bot(rival));
    run.step(masks);
  }
  return true;
}

Medals medals_from(std::array<std::vector<i32>, skills.size()> scores) {
  i32 previous = 0;
  const auto medal_for = [&](Skill skill, i64 percent) {
    std::vector<i32>& all = scores[static_cast<i32>(skill)];
    std::ranges::sort(all);
    const auto asked = static_cast<i32>(all[all.size() / 2] * percent / 100);
    return previous = std::max(two_figures(asked), previous + unit_of(previous));
  };
  return {medal_for(Skill::novice, 35), medal_for(Skill::regular, 50), medal_for(Skill::expert, 75)};
}

std::optional<Medals> find_medals(Run& run, std::span<const u32> seeds,
                                  const std::function<bool()>& must_stop) {
  std::array<std::vector<i32>, skills.size()> scores;
  for (i32 played = 0; played < medal_runs * count_of(skills); ++played) {
    const i32 round = played / count_of(skills);
    const i32 skill = played % count_of(skills);
    run.restart(seeds[round % count_of(seeds)]);
    if (!play_modelled(run, skills[skill], round, must_stop)) break;
    scores[skill].push_back(run.score());
  }
  if (scores.back().empty()) return std::nullopt;
  return medals_from(std::move(scores));
}

Medals medals_of_map(const Game& game, const NamedMap& map) {
  std::array<u32, medal_runs> seeds{};
  std::iota(seeds.begin(), seeds.end(), 0);
  Setup setup = game.setup(0);
  setup.map = map;
  return *find_medals(**game.start(setup), seeds);
}

}  // namespace tickade
