#include "engine/present/ending.hpp"

#include <algorithm>

#include "engine/draw/font.hpp"

namespace tickade {

std::optional<i32> winner_of(const Run& run) {
  const auto scores = std::span(run.progress().scores).first(run.progress().players);
  const auto best = std::ranges::max_element(scores);
  if (std::ranges::count(scores, *best) > 1) return std::nullopt;
  return static_cast<i32>(best - scores.begin());
}

std::string ending_of(const Run& run, const Phrases& phrases, Language language) {
  if (!run.over()) return "";
  if (run.progress().players == 1) return phrases.say(concat("ending.", name_of(run.outcome())), language);
  const auto winner = winner_of(run);
  if (!winner) return phrases.say("ending.draw", language);
  return phrases.say("ending.winner", language,
                     {{"name", phrases.say("slot", language, {{"number", concat(*winner + 1)}})}});
}

void draw_banner(DrawList& list, std::string_view text) {
  if (text.empty()) return;
  // Whole cells, with room for letters that take two columns each.
  const i32 letters = (font::width_of(text) + 1) / font::advance;
  const i32 width =
      (ceil_div(letters * (font::covers(text) ? font::advance : tile), 2 * tile) + 1) * 2 * tile;
  const Point middle{list.screen.width / 2 / dot_units * dot_units, list.screen.height / 2 / tile * tile};
  const Box box{middle.x - width / 2, middle.y - 2 * tile, width, 3 * tile};
  const Canvas canvas(list);
  canvas.fill(box, list.background);
  canvas.as(Role::decor).frame(box, 1, colour::white);
  canvas.text({middle.x, box.y + tile}, text, colour::white, Align::centre);
}

}  // namespace tickade
