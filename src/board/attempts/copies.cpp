#include "board/attempts/copies.hpp"

#include <algorithm>
#include <bit>

namespace tickade::board {
namespace {

constexpr i32 compared_ticks = 3600;       // from the start of each log, which bounds the cost
constexpr i32 fewest_shared_presses = 30;  // fewer say too little: two honest short runs can be identical
constexpr i32 least_shared_percent = 80;
constexpr std::size_t most_known = 256;

std::vector<i32> presses_in(const InputLog& log) {
  std::vector<i32> presses;
  Masks before;
  i32 tick = 0;
  for (const Stretch& stretch : log.stretches()) {
    if (tick >= compared_ticks) break;
    for (Mask pressed = stretch.masks.pressed_since(before)[0]; pressed != 0; pressed &= pressed - 1) {
      presses.push_back(tick * button::count + std::countr_zero(pressed));
    }
    before = stretch.masks;
    tick += stretch.ticks;
  }
  return presses;
}

}  // namespace

i64 CopyCheck::original_of(const Attempt& attempt, const InputLog& log) {
  const Presses own = presses_in(log);
  if (count_of(own) < fewest_shared_presses) return 0;
  for (const Suspect& suspect : store_.suspects_for(attempt)) {
    const Presses& other = presses_of(suspect);
    Presses shared;
    std::ranges::set_intersection(own, other, std::back_inserter(shared));
    const auto possible = std::ranges::lower_bound(other, log.ticks() * button::count) - other.begin();
    if (count_of(shared) >= fewest_shared_presses &&
        count_of(shared) * 100 >= possible * least_shared_percent) {
      return suspect.attempt;
    }
  }
  return 0;
}

const CopyCheck::Presses& CopyCheck::presses_of(const Suspect& suspect) {
  const std::pair key(suspect.attempt, std::min(suspect.ticks, compared_ticks));
  if (const auto known = known_.find(key); known != known_.end()) return known->second;
  if (known_.size() == most_known) known_.clear();
  return known_.emplace(key, presses_in(store_.log(key.first, 0, key.second))).first->second;
}

}  // namespace tickade::board
