// Many episodes of one game, stepped together into arrays. A step allocates nothing.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "apps/python/native/episode.hpp"
#include "apps/python/native/thread_pool.hpp"
#include "engine/draw/pixels.hpp"

namespace tickade::learning {

// Each has a row for every episode. Observations, rewards and scores have one for every agent within that.
struct Outputs {
  std::vector<u8> pictures;  // for pixels and the grid
  std::vector<i32> values;
  std::vector<float> rewards;
  std::vector<i32> scores;
  std::vector<i32> ticks;
  std::vector<u8> terminated;
  std::vector<u8> truncated;
};

class Batch {
 public:
  static constexpr i32 most_episodes = 1 << 16;
  static constexpr i32 most_threads = 256;

  static Result<std::unique_ptr<Batch>> make(const Game& game, EnvConfig config, i32 episodes, i32 threads);
  Batch(EnvConfig config, const Run& model, i32 episodes, i32 threads);

  const EnvConfig& config() const { return config_; }
  i32 size() const { return count_of(seats_); }
  // Of one agent's observation. Values are one row.
  Size observed() const { return observed_; }
  Outputs& outputs() { return outputs_; }

  // Call `show` after changing it.
  Episode& episode(i32 index) { return seats_[index].episode; }
  // Writes an episode's outputs as they are now, with no reward.
  void show(i32 index);

  // Takes an action for each agent of each episode, for the next step. Refuses all if one is unknown.
  Result<> choose(std::span<const i64> actions);
  // An episode that has ended takes this step to start again.
  void step() { pool_.run(); }

 private:
  struct alignas(cache_line) Seat {
    Episode episode;
    TileGrid grid;
    PixelSurface surface;
  };

  // What each thread draws with.
  struct alignas(cache_line) Desk {
    Desk();

    DrawList list;
    Stencils stencils;
  };

  void advance(Desk& desk, i32 first, i32 end);
  void report(Desk& desk, i32 index);
  void observe(Desk& desk, Seat& seat, i32 agent, std::size_t row);

  EnvConfig config_;
  i32 agents_;
  Size observed_;
  std::vector<Seat> seats_;
  std::vector<Masks> chosen_;
  std::vector<Desk> desks_;
  Outputs outputs_;
  ThreadPool pool_;  // last, so that its threads stop first
};

}  // namespace tickade::learning
