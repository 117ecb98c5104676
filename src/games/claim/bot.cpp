#include "games/claim/game.hpp"

namespace tickade::claim {
namespace {

constexpr i32 no_way = 999;
constexpr i32 leg_plots = 11;
constexpr i32 spark_plots = 4;
constexpr i32 margin_plots = 7;

// Plots from the pen straight on to the edge.
i32 run_to_edge(const Claim& game, Direction way) {
  Point corner = game.pen.cell;
  for (i32 plots = 1; game.can_draw(corner, way); ++plots) {
    corner += step(way);
    if (game.ground.is_inland(corner)) continue;
    const auto waits_there = [&](const Spark& spark) {
      const Point later = spark.cell + step(spark.heading) * (plots * 2 / 3);
      return manhattan(later, corner) <= 2;
    };
    return plots + (std::ranges::any_of(game.sparks, waits_there) ? 8 : 0);
  }
  return no_way;
}

// Plots that the pen can draw before a ribbon could get to the corner.
i32 lead_at(const Claim& game, const Play& play, Point corner) {
  i32 lead = no_way;
  for (const Ribbon& ribbon : game.ribbons) {
    const Point offset = floor(ribbon.middle) - corner * plot_units;
    const i32 gap = (std::max(abs(offset.x), abs(offset.y)) + manhattan(offset, {})) / 2 - ribbon_reach;
    const Fixed speed = game.ribbon_speed(play) * (ribbon.lunge_left > 0 ? 2 : 1);
    lead = std::min(lead, (gap / speed).floor() * pen_speed / Stepper::span);
  }
  return lead;
}

// Out, along and home, cutting any leg short when a ribbon comes near.
Direction go_on_drawing(const Claim& game, const Play& play) {
  i32 lead = no_way;
  i32 legs = 1;
  i32 leg = 0;
  Direction last = game.line_from(game.line_start);
  for (Point corner = game.line_start; corner != game.pen.cell; corner += step(last), ++leg) {
    lead = std::min(lead, lead_at(game, play, corner));
    if (std::exchange(last, game.line_from(corner)) == last) continue;
    ++legs;
    leg = 0;
  }
  const Direction home = cheapest_way(last, [&](Direction way) { return run_to_edge(game, way); });
  const bool hurries = lead < game.line_length / legs + margin_plots;
  if (legs > 2 || (legs == 2 && (hurries || leg >= 2 * leg_plots))) return home;
  if (legs == 2 || (!hurries && leg < leg_plots)) return game.can_draw(game.pen.cell, last) ? last : home;
  return cheapest_way(last, [&](Direction way) {
    if (way == last || run_to_edge(game, way) == no_way) return no_way;
    return hurries ? run_to_edge(game, way) : -lead_at(game, play, game.pen.cell + step(way) * 8);
  });
}

}  // namespace

Mask Claim::bot(const Play& play, i32 /*player*/) const {
  if (!campaign.playing() || !pen.resting()) return button::none;
  if (drawing()) return button_of(go_on_drawing(*this, play));
  const auto spark_gap = [&](Point corner) {
    i32 gap = no_way;
    for (const Spark& spark : sparks) gap = std::min(gap, manhattan(spark.destination(), corner));
    return gap;
  };
  const Direction onward = ground.along_edge(pen.cell, pen.heading);
  const bool cornered =
      spark_gap(pen.cell) <= spark_plots && spark_gap(pen.cell + step(onward)) < spark_gap(pen.cell);
  for (const Direction way : directions) {
    if (!can_draw(pen.cell, way)) continue;
    if (cornered ||
        lead_at(*this, play, pen.cell + step(way) * 4) > leg_plots + margin_plots - campaign.clock / 300)
      return button_of(way);
  }
  return button_of(cornered ? ground.along_edge(pen.cell, opposite(onward)) : onward);
}

}  // namespace tickade::claim
