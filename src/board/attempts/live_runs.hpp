// The runs that are being played, so that a piece costs only itself. It is a bounded cache of the stored
// logs.
#pragma once

#include <list>
#include <memory>
#include <unordered_map>

#include "board/store/store.hpp"

namespace tickade::board {

class LiveRuns {
 public:
  LiveRuns(const Registry& games, Store& store, std::size_t most)
      : games_(games), store_(store), most_(most) {}

  // The run as it stands after the attempt's stored log. The cache no longer has it.
  std::unique_ptr<Run> take(const Attempt& attempt, const Challenge& challenge);
  // Only once all that it has played is in the store.
  void keep(i64 attempt, std::unique_ptr<Run> run);
  // For when the store has dropped what some of them played.
  void clear();

 private:
  using Kept = std::list<std::pair<i64, std::unique_ptr<Run>>>;

  std::unique_ptr<Run> fresh(const Challenge& challenge);

  const Registry& games_;
  Store& store_;
  std::size_t most_;
  Kept runs_;  // the longest unused first
  std::unordered_map<i64, Kept::iterator> places_;
  Day model_day_;
  std::unique_ptr<Run> model_;  // at tick 0; its clones share one level
};

}  // namespace tickade::board
