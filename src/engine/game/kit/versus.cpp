#include "engine/game/kit/versus.hpp"

#include <numeric>

namespace tickade::versus {
namespace {

constexpr i32 counts = 3;
constexpr i32 hurry_seconds = 10;
constexpr i32 chip_width = 4 * tile;

constexpr Sprite emblem_sprite{
    .art = R"(
      .###. ..#.. ##### ..#.. #...#
      ##### ..#.. #...# .#.#. .#.#.
      ##### .###. #...# #.#.# ..#..
      ##### .###. #...# .#.#. .#.#.
      .###. ##### ##### ..#.. #...#)"_art,
    .glyphs = U"● ▲ □ ◆ ×",
    .ascii = U"O A H V X",
};

// Each emblem on its own, so that in a terminal it can lie on its slot's colour.
constexpr auto badge_sprites = [] {
  PerSlot<Sprite> badges{};
  for (i32 player = 0; player < limits::players; ++player) {
    const Art& art = emblem_sprite.art;
    badges[player] = {.art = art.only_frame(player),
                      .glyphs = emblem_sprite.glyphs.substr(2 * player, 1),
                      .ascii = emblem_sprite.ascii.substr(2 * player, 1),
                      .ink = colour::black,
                      .paper = colour_of(player)};
  }
  return badges;
}();

// The glyphs point up, then down.
constexpr Sprite pointer_sprite{
    .art = R"(
      ..kk.... .kk.....
      ..kwk... .kwk....
      kkkwwk.. kkwwk...
      k##www#k ##www#k.
      k##www#k ##www#k.
      kkkwwk.. kkwwk...
      ..kwk... .kwk....
      ..kk.... .kk.....)"_art,
    .glyphs = U"↑↑ ^^ ↓↓ vv",
    .ascii = U"^^ || vv ||",
    .ink = colour::white,
};

constexpr Sprite crown_sprite{
    .art = R"(
      ........
      y..yy..y
      yy.yy.yy
      yyyyyyyy
      yryccyry
      yyyyyyyy
      YYYYYYYY
      ........)"_art,
    .glyphs = U"WW",
    .ink = colour::yellow,
};

}  // namespace

void Match::start(Referee& play, i32 hz) {
  hz_ = hz;
  std::span seats(seats_.data(), play.players());
  std::iota(seats.begin(), seats.end(), 0);
  play.script().shuffle(seats);
  whims_ = Rng(play.script().next());
  for (i32 player = 0; player < play.players(); ++player) standing_.add(player);
}

void Match::count_in(Referee& play) const {
  const i32 length = count_in_seconds * hz_;
  if (play.ticks() % (length / counts) == 1) play.note(EventKind::move, {});
  if (play.ticks() == length) play.note(EventKind::jump, {});
}

void Match::put_out(Referee& play, i32 player, Point at) {
  standing_ = standing_.without(player);
  out_at_[player] = clock_;
  play.note(EventKind::die, at, 0, player);
}

void Match::finish(Referee& play) {
  if (play.over()) return;
  PerSlot<std::pair<i32, i32>> merits{};
  for (i32 player = 0; player < play.players(); ++player) {
    merits[player] =
        is_in(player) ? std::pair{clock_ + 1, play.score(player)} : std::pair{out_at_[player], 0};
  }
  Slots winners;
  for (i32 player = 0; player < play.players(); ++player) {
    const auto place =
        std::ranges::count_if(merits, [&](const auto& merit) { return merit > merits[player]; });
    play.award(prizes[place] - play.score(player), player);
    if (place == 0) winners.add(player);
  }
  play.end(winners.several() ? Outcome::draw : Outcome::won);
}

Role Match::role_of(i32 player, i32 viewer) const {
  return player == (is_in(viewer) || standing_.empty() ? viewer : *standing_) ? Role::avatar : Role::scene;
}

void Match::draw(const Referee& play, Canvas canvas, i32 viewer, const PerSlot<Point>& pieces,
                 i32 radius) const {
  // A mark stands above its piece, or below one near the top.
  const auto way_from = [&](i32 player) { return pieces[player].y - radius < 4 * tile ? 1 : -1; };
  const auto mark_at = [&](i32 player, i32 tiles) {
    return pieces[player] +
           Point{-tile / 2, way_from(player) * (radius + tiles * tile - tile / 2) - tile / 2};
  };
  if (clock_ < hz_ && is_in(viewer)) {
    const Direction facing = way_from(viewer) > 0 ? Direction::up : Direction::down;
    const i32 frame = 2 * static_cast<i32>(facing) + play.ticks() * 6 / hz_ % 2;
    canvas.sprite(pointer_sprite, mark_at(viewer, 1), {frame, colour_of(viewer), facing});
  }
  if (clock_ == 0) {
    const Point at = mark_at(viewer, 2);
    const i32 count = counts - std::max(0, play.ticks() - 1) * counts / (count_in_seconds * hz_);
    canvas.as(Role::decor).fill({at.x - 1, at.y - 1, tile + 1, tile + 1}, colour::black);
    canvas.text(at + Point{1, 0}, concat(count));
  }
  for (i32 player = 0; play.over() && player < play.players(); ++player) {
    if (play.score(player) == prizes.front()) canvas.sprite(crown_sprite, mark_at(player, 1));
  }
  draw_status(play, canvas, viewer);
}

// The clock, then each slot's emblem and score. The viewer's is white and underlined; those out are grey.
void Match::draw_status(const Referee& play, Canvas canvas, i32 viewer) const {
  const Canvas line = canvas.status_line();
  const i32 left = round_seconds - seconds();
  line.text({2, 0}, concat(left / 60, ":", padded(left % 60, 2)),
            left > hurry_seconds ? colour::silver : colour::red);
  for (i32 player = 0; player < play.players(); ++player) {
    const i32 x = chip_of(player, play, canvas).x;
    const Colour tint = is_in(player) || play.over() ? colour_of(player) : colour::grey;
    line.sprite(emblem_sprite, {x - 1, 1}, {player, tint});
    line.text({x + 5, 0}, concat(play.score(player)), player == viewer ? colour::white : tint);
    if (player == viewer)
      line.as(Role::decor).fill({x, 7, chip_of(player + 1, play, canvas).x - x - dot_units, 1}, tint);
  }
}

void draw_emblem(Canvas canvas, i32 player, Point centre) {
  canvas.sprite(badge_sprites[player], centre - Point{2, 2}, {.tint = colour_of(player).darker(4)});
}

Point chip_of(i32 player, const Referee& play, Canvas canvas) {
  const i32 width = canvas.screen().width;
  const i32 pitch = std::min(chip_width, (width - chip_width) / play.players() / dot_units * dot_units);
  return {width - (play.players() - player) * pitch, 0};
}

}  // namespace tickade::versus
