#include "client/view/players.hpp"

namespace tickade {

std::vector<i32> best_first(std::span<const i32> scores) {
  std::vector<i32> order(scores.size());
  for (i32 one = 0; one < count_of(scores); ++one) {
    i32 ahead = 0;
    for (i32 other = 0; other < count_of(scores); ++other) {
      if (scores[other] > scores[one] || (scores[other] == scores[one] && other < one)) ++ahead;
    }
    order[ahead] = one;
  }
  return order;
}

}  // namespace tickade
