#include "board/copies.hpp"

#include <algorithm>

namespace tickade::board {
namespace {

constexpr i32 telling_presses = 30;
constexpr i32 telling_percent = 80;

}  // namespace

Presses::Presses(const InputLog& log) {
  Masks before;
  for (const Stretch& stretch : log.stretches()) {
    if (ticks_ >= compared_ticks) break;
    const Mask pressed = stretch.masks.pressed_since(before)[0];
    for (i32 bit = 0; bit < button::count; ++bit) {
      if ((pressed >> bit & 1U) != 0) presses_.push_back(ticks_ * button::count + bit);
    }
    before = stretch.masks;
    ticks_ += stretch.ticks;
  }
}

bool Presses::can_tell() const { return count_of(presses_) >= telling_presses; }

bool Presses::copy(const Presses& original) const {
  std::vector<i32> shared;
  std::ranges::set_intersection(presses_, original.presses_, std::back_inserter(shared));
  const auto possible =
      std::ranges::lower_bound(original.presses_, ticks_ * button::count) - original.presses_.begin();
  return count_of(shared) >= telling_presses && count_of(shared) * 100 >= possible * telling_percent;
}

}  // namespace tickade::board
