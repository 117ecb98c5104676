#include "apps/export/card.hpp"

#include <algorithm>

#include "apps/export/still.hpp"
#include "engine/base/unicode.hpp"
#include "engine/draw/font.hpp"
#include "engine/present/poster.hpp"

namespace tickade::exporter {
namespace {

constexpr Size card_size{400, 210};
constexpr i32 card_scale = 3;
constexpr i32 text_left = 192;
constexpr i32 text_right = 384;
constexpr i32 name_letters = 20;

// The pixel font has only Latin letters, so some names cannot be shown.
std::string name_in_font(std::string_view name) {
  std::string_view rest = name;
  for (i32 taken = 0; taken < name_letters && !rest.empty(); ++taken) take_character(rest);
  name.remove_suffix(rest.size());
  return font::covers(name) ? std::string(name) : "***";
}

}  // namespace

Result<std::string> card_of(const api::DayDetail& day, const Registry& games) {
  const auto run =
      games.start({day.game, day.rules, day.seed.value_or(0), day.param, 1, {day.map, day.map_text}});
  if (!run) return run.error();
  DrawList list;
  draw_poster(**run, list);

  const Size game{std::min(list.screen.width, text_left - 2 * tile), list.screen.height};
  list.screen = card_size;
  const Canvas canvas(list);
  const Colour night = canvas.exact({0x14, 0x11, 0x2b});
  for (const Canvas& part : {canvas, canvas.status_line()})
    part.fill({game.width, 0, card_size.width, card_size.height}, night);
  canvas.fill({0, game.height, card_size.width, card_size.height}, night);

  canvas.text({text_left, 24}, "Tickade", colour::pink);
  canvas.text({text_right, 24}, day.day.text(), colour::silver, Align::right);
  canvas.text({text_left, 48}, games.find(day.game, day.rules)->title(Language::en), colour::yellow);
  canvas.fill({text_left, 62, text_right - text_left, 1}, colour::violet);
  i32 y = 72;
  for (const api::Entry& entry : std::span(day.top).first(std::min<std::size_t>(day.top.size(), 5))) {
    const Colour ink = entry.rank == 1 ? colour::yellow : colour::white;
    canvas.text({text_left, y}, concat(entry.rank, " ", name_in_font(entry.name)), ink);
    canvas.text({text_right, y}, concat(entry.score), ink, Align::right);
    y += 18;
  }
  canvas.text({text_left, 176},
              concat(day.entries, " played, ",
                     day.medals ? concat("gold ", day.medals->gold) : concat("par ", day.par)),
              colour::silver);
  return png_of_picture(list, card_scale);
}

}  // namespace tickade::exporter
