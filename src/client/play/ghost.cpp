#include "client/play/ghost.hpp"

#include <algorithm>

namespace tickade {
namespace {

constexpr Sprite ghost_icon{
    .art = R"(
      ..###...
      .#####..
      ##k#k##.
      #######.
      #######.
      #######.
      #.#.#.#.
      ........)"_art,
    .glyphs = U"░░",
    .ascii = U"::",
};

}  // namespace

void Ghost::draw(DrawList& list, const Run& run) const {
  if (run.info().ghost_overlays && run.ticks() <= playback_.length()) draw_avatar(list);

  const i32 lead = gap(run);
  const std::string text = concat(lead >= 0 ? "+" : "", lead);
  const i32 width = ceil_div(count_of(text) * 6 + 2, tile) * tile + tile;
  const Point corner{list.screen.width - width, status_height};
  const Canvas canvas(list);
  canvas.fill({corner.x, corner.y, width, tile}, list.background);
  canvas.sprite(ghost_icon, corner, {.tint = colour::silver});
  canvas.text({list.screen.width, corner.y}, text, lead >= 0 ? colour::green : colour::red.lighter(),
              Align::right);
}

void Ghost::draw_avatar(DrawList& list) const {
  DrawList own;
  playback_.run().render(own);
  std::vector<Command> avatar;
  for (Command command : own.commands) {
    const bool is_figure = !std::holds_alternative<shape::Text>(command.shape) &&
                           !std::holds_alternative<shape::Tiles>(command.shape);
    if (command.role != Role::avatar || !is_figure) continue;
    if (auto* polygon = std::get_if<shape::Polygon>(&command.shape)) polygon->first += count_of(list.points);
    command.role = Role::ghost;
    command.shift(own.camera - list.camera);
    avatar.push_back(command);
  }
  list.points.insert(list.points.end(), own.points.begin(), own.points.end());
  // Behind the player's own.
  list.commands.insert(std::ranges::find(list.commands, Role::avatar, &Command::role), avatar.begin(),
                       avatar.end());
}

}  // namespace tickade
