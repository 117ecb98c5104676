#include "games/blast/game.hpp"

namespace tickade::blast {
namespace {

constexpr i32 ticks_per_thought = 4;
constexpr i32 margin = 8;      // ticks that it keeps from a flame
constexpr i32 foresight = 48;  // cells that a search looks at
constexpr i32 never = 255;

// When each cell will catch fire. It misses a chain that a newer bomb starts, which is one way to beat it.
class Forecast {
 public:
  Forecast(const Blast& game, const Level& level, i32 player)
      : game_(game),
        size_(level.size),
        miner_(game.miners[player]),
        rings_(closing.rings_at(game.match.clock() + warning_ticks)) {
    ignition_.fill(never);
    for (const Bomb& bomb : game.bombs) add(bomb);
  }

  void add(Bomb bomb) {
    if (!bomb.burns()) bomb.arms = game_.arms_of(bomb);
    bomb.fuse = std::min<i32>(bomb.fuse, ignition_[bomb.cell]);
    each_flame(bomb, [&](Point cell) {
      ignition_[cell] = static_cast<u8>(std::clamp<i32>(bomb.fuse, 0, ignition_[cell]));
    });
    barred_[bomb.cell] = true;
  }

  bool is_safe(Point cell) const {
    return ignition_[cell] == never && versus::ring_of(cell, size_) >= rings_;
  }

  // The first step towards the safe cell that is worth most, less its distance. None if it can reach none.
  std::optional<Mask> seek(auto worth_of, i32 most_cells) const {
    struct Visit {
      Point cell;
      i32 steps = 0;
      Mask first = button::none;
    };
    List<Visit, foresight> visits;
    auto seen = barred_;
    visits.push({miner_.cell});
    seen[miner_.cell] = true;
    std::optional<Mask> best;
    i32 most = -1000;
    for (i32 index = 0; index < visits.size(); ++index) {
      const auto [cell, steps, first] = visits[index];
      if (const i32 worth = is_safe(cell) ? worth_of(cell) - 2 * steps : most; worth > most) {
        most = worth;
        best = first;
      }
      for (const Direction way : directions) {
        const Point next = cell + step(way);
        if (visits.size() == most_cells || is_solid(game_.at(next)) || seen[next]) continue;
        if (ignition_[next] < never && ignition_[next] < ticks_for(steps + 2)) continue;
        seen[next] = true;
        visits.push({next, steps + 1, steps == 0 ? button_of(way) : first});
      }
    }
    return best;
  }

  std::optional<Mask> shelter() const {
    return seek([](Point) { return 0; }, foresight / 2);
  }

 private:
  i32 ticks_for(i32 steps) const { return steps * (miner_.pace + ticks_per_thought / 2) + margin; }

  const Blast& game_;
  Size size_;
  const Miner& miner_;
  i32 rings_;
  Grid<u8, largest.width, largest.height> ignition_;
  Grid<bool, largest.width, largest.height> barred_;
};

i32 crates_beside(const Blast& game, Point cell) {
  return static_cast<i32>(std::ranges::count_if(
      directions, [&](Direction way) { return game.at(cell + step(way)) == Ground::crate; }));
}

Point nearest_rival(const Blast& game, i32 player) {
  const Point here = game.miners[player].cell;
  Point best{-100, -100};
  for (const i32 rival : game.match.rivals_of(player)) {
    if (manhattan(here, game.miners[rival].cell) < manhattan(here, best)) best = game.miners[rival].cell;
  }
  return best;
}

}  // namespace

Mask Blast::bot(const Play& play, i32 player) const {
  const Miner& miner = miners[player];
  const i32 clock = match.clock();
  if (!match.is_in(player) || clock == 0 || miner.walking > 1) return button::none;
  if ((clock + match.seat(player)) % ticks_per_thought != 0) return button::none;

  const Forecast forecast(*this, play.level, player);
  const Point rival = nearest_rival(*this, player);
  const bool tempted = crates_beside(*this, miner.cell) > 0 || manhattan(rival, miner.cell) <= 2;
  if (tempted && forecast.is_safe(miner.cell) && can_drop(player) && match.whim(player, clock, 3) > 0) {
    Forecast after = forecast;
    after.add({miner.cell, player, miner.range});
    if (after.shelter()) return button::a;
  }
  const Point middle{play.level.size.width / 2, play.level.size.height / 2};
  if (!forecast.is_safe(miner.cell)) {
    if (const auto way = forecast.shelter()) return *way;
    return arrows_towards(middle - miner.cell);
  }
  if (match.whim(player, clock, 4) == 0) return button::none;

  // A changing taste for cells moves it on from a crate that it dare not bomb.
  const i32 mood = match.whim(player, -clock / 120, 1 << 16);
  const Point lure = mood % 8 == 0 || clock > closing.first - warning_ticks ? middle : rival;
  const auto worth_of = [&](Point cell) {
    const i32 taste = (mood >> (cell.x + 3 * cell.y) % 13) & 7;
    return (is_prize(ground[cell]) ? 40 : 0) + (crates_beside(*this, cell) > 0 ? 8 : 0) + taste -
           4 * manhattan(cell, lure);
  };
  const Mask way = forecast.seek(worth_of, foresight).value_or(button::none);
  // Nothing but fear is worth crossing the path of a flame for.
  for (const Direction direction : directions) {
    if (way == button_of(direction) && !forecast.is_safe(miner.cell + step(direction))) return button::none;
  }
  return way;
}

}  // namespace tickade::blast
