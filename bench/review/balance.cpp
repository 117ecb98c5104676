// For each game, the spread of score and length over many seeds, for five kinds of player.
// In a versus game that player takes the first slot, and bots the others.
// Usage: balance [GAME...]
#include <algorithm>
#include <cstdio>
#include <cstring>
#include <deque>

#include "games/registry.hpp"

namespace tickade {
namespace {

constexpr i32 seeds = 30;
constexpr i32 reaction_ms = 250;
constexpr i32 most_minutes = 20;  // a run this long has stalled, or found a farm

enum class Style : u8 { idle, random, lagging, delayed, bot };

constexpr auto style_names =
    std::to_array<const char*>({"idle", "random", "late, no foresight", "late, foresight", "bot"});

i32 delay_of(const Run& run) { return ceil_div(run.info().hz * reaction_ms, 1000); }

void step_among_bots(Run& run, Mask first_player) {
  Masks masks = first_player;
  for (i32 rival = 1; rival < run.progress().players; ++rival) masks.set(rival, run.bot(rival));
  run.step(masks);
}

// Like a person, it sees the game as it was a moment ago, remembers what it has pressed since, and
// expects what moves to go on moving. What chance brings in that moment takes it by surprise.
class DelayedBot {
 public:
  explicit DelayedBot(const Run& run) : seen_(run.clone()), guess_(run.clone()) {}

  Mask next() {
    seen_->save(snapshot_);
    // A snapshot starts with the runner's half. The guess gets other dice than the real game has.
    Progress progress = seen_->progress();
    progress.script = progress.script.derive(1);
    progress.chance = progress.chance.derive(1);
    std::memcpy(snapshot_.data(), &progress, sizeof progress);
    guess_->restore(snapshot_);
    for (const Mask mask : unseen_) step_among_bots(*guess_, mask);
    unseen_.push_back(guess_->bot());
    if (count_of(unseen_) > delay_of(*seen_)) {
      step_among_bots(*seen_, unseen_.front());
      unseen_.pop_front();
    }
    return unseen_.back();
  }

 private:
  std::unique_ptr<Run> seen_;
  std::unique_ptr<Run> guess_;
  std::deque<Mask> unseen_;
  Snapshot snapshot_;
};

void play(Run& run, Style style) {
  DelayedBot delayed(run);
  Rng dice(run.progress().seed);
  Mask mask = button::none;
  std::vector<Mask> on_their_way(delay_of(run));
  while (!run.over() && run.ticks() < most_minutes * 60 * run.info().hz) {
    if (style == Style::random && dice.one_in(8)) mask = dice.below(button::all + 1);
    if (style == Style::lagging) {
      on_their_way.push_back(run.bot());
      mask = on_their_way[on_their_way.size() - 1 - delay_of(run)];
    }
    if (style == Style::delayed) mask = delayed.next();
    if (style == Style::bot) mask = run.bot();
    step_among_bots(run, mask);
  }
}

std::string spread_of(std::vector<i32> values) {
  std::ranges::sort(values);
  return concat(values.front(), " / ", values[values.size() / 2], " / ", values.back());
}

// Seeds take the maps and the params in turn.
void report(const Game& game, i32 players, Style style) {
  std::vector<i32> scores;
  std::vector<i32> seconds;
  std::string stalls;
  for (i32 seed = 0; seed < seeds; ++seed) {
    Setup setup = game.setup(seed);
    const Range params = game.info().param.range;
    setup.map = game.maps()[seed % count_of(game.maps())];
    setup.param = params.least + seed / count_of(game.maps()) % (params.most - params.least + 1);
    setup.players = players;
    const auto run = *game.start(setup);
    play(*run, style);
    scores.push_back(run->score());
    seconds.push_back(run->ticks() / game.info().hz);
    if (!run->over() && stalls.empty())
      stalls = concat("unended: --seed ", seed, " --map ", setup.map.name, " --param ", setup.param);
  }
  const std::string name = players == 1 ? std::string(game.id()) : concat(game.id(), " x", players);
  std::printf("%-13s %-18s %28s %19s  %s\n", style == Style::idle ? name.c_str() : "",
              style_names[static_cast<i32>(style)], spread_of(scores).c_str(), spread_of(seconds).c_str(),
              stalls.c_str());
}

}  // namespace
}  // namespace tickade

int main(int count, char** words) {
  using namespace tickade;
  const std::vector<std::string_view> wanted(words + 1, words + count);
  std::printf("%-32s %28s %19s\n", "least / median / most", "score", "seconds");
  const Registry games = all_games();
  for (const Game* newest : games.newest()) {
    const Game& game = *newest;
    if (!wanted.empty() && std::ranges::count(wanted, game.id()) == 0) continue;
    for (i32 players = game.info().players.least; players <= game.info().players.most; ++players) {
      for (const Style style : {Style::idle, Style::random, Style::lagging, Style::delayed, Style::bot})
        report(game, players, style);
    }
  }
}
