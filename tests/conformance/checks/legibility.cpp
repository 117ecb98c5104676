#include <algorithm>
#include <set>

#include "conformance/checks/checks.hpp"
#include "engine/base/unicode.hpp"
#include "engine/draw/cells.hpp"
#include "engine/draw/font.hpp"
#include "engine/draw/pixels.hpp"

namespace tickade::conformance {
namespace {

constexpr i32 ticks_between_looks = 97;

// The glyphs that a list makes without colour, cut down to the box that holds them.
std::string shape_of(const DrawList& list, bool unicode) {
  const CellPicture picture = rasterise(list, {.unicode = unicode, .colour = false});
  Point first{picture.size.width, picture.size.height};
  Point last;
  for (const Point at : cells_of(picture.size)) {
    if (picture[at].glyph == U' ') continue;
    first = {std::min(first.x, at.x), std::min(first.y, at.y)};
    last = {std::max(last.x, at.x), at.y};
  }
  std::string shape;
  for (const Point at : cells_of({last.x - first.x + 1, last.y - first.y + 1})) {
    if (at.x == 0 && at.y > 0) shape += '/';
    append_character(shape, picture[first + at].glyph);
  }
  return shape;
}

DrawList filtered(DrawList list, auto unwanted) {
  std::erase_if(list.commands, unwanted);
  return list;
}

// What a terminal without colour has shown so far.
class Viewer {
 public:
  explicit Viewer(bool unicode) : unicode_(unicode) {}

  // Each gives what is wrong, or nothing.
  std::string look_at(const DrawList& list) {
    const auto only = [&](Role role) {
      return shape_of(filtered(list, [&](const Command& command) { return command.role != role; }), unicode_);
    };
    const auto is_avatar = [](const Command& command) { return command.role == Role::avatar; };
    ++frames_;
    if (shape_of(list, unicode_) != shape_of(filtered(list, is_avatar), unicode_)) ++frames_with_avatar_;
    if (const std::string avatar = only(Role::avatar); !avatar.empty() && avatar == only(Role::goal)) {
      return concat("the avatar and the goal both look like ", quote(avatar));
    }
    for (const Command& command : list.commands) {
      if (std::string what = look_at(list, command); !what.empty()) return what;
    }
    return "";
  }

  // It may blink, or be gone for a while after a death.
  bool saw_avatar() const { return frames_with_avatar_ * 2 >= frames_; }

 private:
  std::string look_at(const DrawList& list, const Command& command) {
    if (const auto* text = std::get_if<shape::Text>(&command.shape);
        text && !font::covers(list.text_of(*text))) {
      return concat("the pixel font cannot write ", quote(list.text_of(*text)));
    }
    if (command.in_status_line || command.role == Role::decor || command.role == Role::backdrop) return "";
    std::string what;
    if (const auto* stamp = std::get_if<shape::Stamp>(&command.shape)) what = learn(*stamp);
    if (const auto* tiles = std::get_if<shape::Tiles>(&command.shape)) {
      list.each_tile(*tiles, [&](const shape::Stamp& stamp) { what += learn(stamp); });
    }
    return what;
  }

  std::string learn(const shape::Stamp& stamp) {
    if (!known_.insert(stamp.sprite).second) return "";
    DrawList alone;
    alone.commands.push_back({shape::Stamp{stamp.sprite, {tile, 2 * tile}}});
    const std::string shape = shape_of(alone, unicode_);
    if (shape.empty()) return "a sprite shows as nothing; if it does not matter, draw it as decor";
    return shapes_.insert(shape).second ? "" : concat("two sprites both look like ", quote(shape));
  }

  bool unicode_;
  i32 frames_ = 0;
  i32 frames_with_avatar_ = 0;
  std::set<const Sprite*> known_;
  std::set<std::string> shapes_;
};

Result<> check_legible_in(const Trial& trial, bool unicode) {
  Viewer viewer(unicode);
  DrawList list;
  PixelPicture pixels;
  std::string what;
  const auto run = trial.play(trial_seconds, [&](const Run& playing, Masks) {
    if (playing.ticks() % ticks_between_looks != 1) return true;
    playing.render(list, playing.ticks() % playing.progress().players);
    if (unicode) rasterise(list, pixels);  // for the sanitizers
    what = viewer.look_at(list);
    return what.empty();
  });
  if (what.empty() && !viewer.saw_avatar()) what = "the avatar has been out of sight for most of the run";
  if (what.empty()) return Done{};
  return trial.fault(run->ticks(), concat(unicode ? "without colour, " : "in ASCII, ", what));
}

}  // namespace

Result<> check_legible(const Game& game) {
  for (const Trial& trial : trials_of(game)) {
    if (trial.driver != Driver::bot) continue;
    for (const bool unicode : {true, false}) {
      if (auto checked = check_legible_in(trial, unicode); !checked) return checked;
    }
  }
  return Done{};
}

}  // namespace tickade::conformance
