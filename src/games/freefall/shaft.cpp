// What each row of the shaft holds.
#include <algorithm>

#include "games/freefall/game.hpp"

namespace tickade::freefall {
namespace {

constexpr Range all_columns{0, columns - 1};
constexpr Fixed slime_speed = 0.25_fx;
constexpr Fixed belt_speed = 0.45_fx;
constexpr i32 gem_percent = 30;

bool rolls(Rng& script, i32 percent) { return script.below(100) < percent; }

// Two to four columns to one side, so that no fall goes on by itself.
i32 next_gap(i32 above, Rng& script) {
  constexpr Range places{0, columns - gap_columns};
  const i32 shift = script.between(gap_columns, 4);
  const i32 side = script.one_in(2) ? 1 : -1;
  if (places.contains(above + shift * side)) return above + shift * side;
  return std::clamp(above - shift * side, places.least, places.most);
}

// Off the way, on the side with more room, may lie spikes and a gem. With both, the gem is the farther.
void add_dare(Row& row, Range way, bool spiked, Rng& script) {
  const i32 side = way.least > all_columns.most - way.most ? -1 : 1;
  const i32 near = (side < 0 ? way.least : way.most) + side;
  if (spiked) row.blocks[near] = Block::spikes;
  if (rolls(script, gem_percent) && all_columns.contains(near + side)) row.loot[near + side] = Loot::gem;
}

// What the mole finds under the gap above: at most one thing.
void add_welcome(Row& row, const Row& above, Play& play) {
  const Level& level = play.level;
  Rng& script = play.script();
  const auto pave = [&](Block block) { std::fill_n(row.blocks.begin() + above.gap, gap_columns, block); };
  if (row.zone() >= 1 && rolls(script, level.crates)) {
    pave(Block::crate);
  } else if (row.zone() >= 2 && rolls(script, level.springs)) {
    pave(Block::spring);
  } else if (rolls(script, level.slimes + 5 * play.param())) {
    row.slime = {above.gap_x(), slime_speed, above.gap_x() - 10, above.gap_x() + 10};
  } else if (row.zone() >= 3 && rolls(script, level.belts)) {
    row.belt = script.one_in(2) ? belt_speed : -belt_speed;
  }
}

}  // namespace

Row dig_row(const Row& above, Play& play) {
  Rng& script = play.script();
  Row row{.number = above.number + 1, .gap = next_gap(above.gap, script)};
  if (row.number >= play.level.last_row()) return row;
  std::fill_n(row.blocks.begin() + row.gap, gap_columns, Block::gap);

  // Coins trail along the way from one gap to the next.
  const Range way{std::min(row.gap, above.gap), std::max(row.gap, above.gap) + gap_columns - 1};
  if (!script.one_in(3)) std::fill(row.loot.begin() + way.least + 1, row.loot.begin() + way.most, Loot::coin);
  if (row.number % rows_per_zone == 0) {
    row.loot[row.gap < above.gap ? above.gap : above.gap + 1] = Loot::heart;
  } else if (row.number >= plain_rows) {
    add_dare(row, way, rolls(script, play.level.spikes + 10 * play.param()), script);
    add_welcome(row, above, play);
  }
  return row;
}

}  // namespace tickade::freefall
