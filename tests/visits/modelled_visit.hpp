// One modelled player's visit, from choosing a name to a result on the board, with troubles on the way.
#pragma once

#include "visits/troubled_world.hpp"

namespace tickade::test {

struct VisitPlan {
  std::string name;
  i32 speed_percent = 100;  // of the client's clock
  bool network_fails = true;
};

struct VisitReport {
  std::string story;                 // what happened, a line each
  std::vector<api::Entry> entries;   // the player's, on every list of both days that the visit can touch
  std::vector<i32> finished_scores;  // of the whole runs that the browser has kept
  std::string signed_in_as;          // by the token that the browser is left with
};

// Begins on the next day that no visit has touched.
VisitReport model_visit(TroubledWorld& world, const VisitPlan& plan);

}  // namespace tickade::test
