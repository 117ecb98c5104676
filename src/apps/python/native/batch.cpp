#include "apps/python/native/batch.hpp"

#include <algorithm>

namespace tickade::learning {
namespace {

Size observed_size(Observation observation, const Run& run) {
  if (observation == Observation::values) return {run.inspect().size(), 1};
  return observation == Observation::grid ? TileGrid::size_for(run.info().screen) : run.info().screen;
}

Result<> check_terms(const EnvConfig& config, i32 episodes, i32 threads) {
  struct Limit {
    std::string_view name;
    i64 value;
    Range range;
  };
  std::vector<Limit> all{{"num_envs", episodes, {1, Batch::most_episodes}},
                         {"threads", threads, {1, Batch::most_threads}},
                         {"bots", config.bots, {0, config.setup.players - 1}},
                         {"frame_skip", config.frame_skip, {1, limits::run_ticks}},
                         {"max_ticks", config.most_ticks, {1, limits::run_ticks}},
                         {"the number of actions", count_of(config.actions), {1, button::all + 1}}};
  for (const Mask mask : config.actions) all.push_back({"each of actions", mask, {0, button::all}});
  for (const auto& [name, value, range] : all) {
    if (range.contains(value)) continue;
    return Error{concat(name, " must be from ", range.least, " to ", range.most, ", not ", value)};
  }
  if (config.sticky >= 0 && config.sticky < 1) return Done{};
  return Error{"sticky must be a probability, at least 0 and less than 1"};
}

}  // namespace

Result<std::unique_ptr<Batch>> Batch::make(const Game& game, EnvConfig config, i32 episodes, i32 threads) {
  const auto model = game.start(config.setup);
  if (!model) return model.error();
  if (const auto checked = check_terms(config, episodes, threads); !checked) return checked.error();
  return std::make_unique<Batch>(std::move(config), **model, episodes, std::min(threads, episodes));
}

// Several times what the busiest picture takes.
Batch::Desk::Desk() {
  constexpr std::size_t room = 1 << 13;
  list.tiles.reserve(room);
  list.points.reserve(room);
  list.letters.reserve(room);
  list.cameras.reserve(room);
  stencils.make_room();
}

Batch::Batch(EnvConfig config, const Run& model, i32 episodes, i32 threads)
    : config_(std::move(config)),
      agents_(config_.agents()),
      observed_(observed_size(config_.observation, model)),
      chosen_(episodes),
      desks_(threads),
      pool_(threads, episodes,
            [this](i32 member, i32 first, i32 end) { advance(desks_[member], first, end); }) {
  const std::size_t rows = episodes * agents_;
  if (config_.observation == Observation::values) {
    outputs_.values.resize(rows * observed_.area());
  } else {
    outputs_.pictures.resize(rows * observed_.area());
  }
  outputs_.rewards.resize(rows);
  outputs_.scores.resize(rows);
  outputs_.ticks.resize(episodes);
  outputs_.terminated.resize(episodes);
  outputs_.truncated.resize(episodes);
  const Size screen = model.info().screen;
  seats_.reserve(episodes);
  while (size() < episodes)
    seats_.push_back({Episode(config_, model), TileGrid(screen), PixelSurface(screen)});
}

Result<> Batch::choose(std::span<const i64> actions) {
  require(actions.size() == outputs_.rewards.size(),
          "a batch takes one action for each player of each episode");
  const std::span<const Mask> masks = config_.actions;
  const i64* action = actions.data();
  for (Masks& chosen : chosen_) {
    Masks all;
    for (i32 agent = 0; agent < agents_; ++agent, ++action) {
      if (static_cast<u64>(*action) >= masks.size()) {
        return Error{concat("an action must be from 0 to ", masks.size() - 1, ", not ", *action)};
      }
      all.set(agent, masks[*action]);
    }
    chosen = all;
  }
  return Done{};
}

inline void Batch::observe(Desk& desk, Seat& seat, i32 agent, std::size_t row) {
  const Run& run = seat.episode.run();
  const std::size_t area = observed_.area();
  const auto render = [&](DrawList& list) { run.render(list, agent); };
  if (config_.observation == Observation::grid) {
    seat.grid.draw(desk.list, &outputs_.pictures[row * area], render);
  } else if (config_.observation == Observation::pixels) {
    seat.surface.draw(desk.list, &outputs_.pictures[row * area], desk.stencils, render);
  } else {
    const Readings readings = run.inspect();
    for (i32 at = 0; at < observed_.width; ++at) {
      outputs_.values[row * area + at] = at < readings.size() ? readings[at].value : 0;
    }
  }
}

[[gnu::always_inline]] inline void Batch::report(Desk& desk, i32 index) {
  Seat& seat = seats_[index];
  const Progress& progress = seat.episode.progress();
  const bool terminated = seat.episode.terminated();
  const bool truncated = seat.episode.ended() && !terminated;
  outputs_.ticks[index] = progress.ticks;
  outputs_.terminated[index] = terminated ? 1 : 0;
  outputs_.truncated[index] = truncated ? 1 : 0;
  for (i32 agent = 0; agent < agents_; ++agent) {
    outputs_.scores[index * agents_ + agent] = progress.scores[agent];
    observe(desk, seat, agent, index * agents_ + agent);
  }
}

void Batch::show(i32 index) {
  std::fill_n(&outputs_.rewards[index * agents_], agents_, 0);
  report(desks_.front(), index);
}

void Batch::advance(Desk& desk, i32 first, i32 end) {
  for (i32 index = first; index < end; ++index) {
    Episode& episode = seats_[index].episode;
    const bool ended = episode.ended();
    if (ended) episode.restart();
    const auto before = episode.progress().scores;
    if (!ended) episode.step(chosen_[index]);
    for (i32 agent = 0; agent < agents_; ++agent) {
      outputs_.rewards[index * agents_ + agent] =
          static_cast<float>(episode.progress().scores[agent] - before[agent]);
    }
    report(desk, index);
  }
}

}  // namespace tickade::learning
