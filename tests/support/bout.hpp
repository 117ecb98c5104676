// A scenario of a versus game, which starts as the count-in ends.
#pragma once

#include "engine/game/kit/versus.hpp"
#include "support/scenario.hpp"

namespace tickade {

template <GameRules G>
class Bout : public Scenario<G> {
 public:
  explicit Bout(const ScenarioSetup& setup = {}) : Scenario<G>(setup) {
    this->run().step({}, versus::count_in_seconds * G::info.hz);
  }

  std::vector<i32> scores() {
    const Progress& progress = this->run().progress();
    return {progress.scores.begin(), progress.scores.begin() + progress.players};
  }

  // Moves the round's clock on while nothing else happens.
  void skip_to(i32 clock) {
    versus::Match& match = this->run().game().match;
    this->run().step({});
    while (match.clock() < clock && !this->run().over()) match.update(this->run().play(), [] {});
  }
};

}  // namespace tickade
