#include "engine/netplay/rollback.hpp"

namespace tickade::netplay {
namespace {

// A correction can move an event by about the network's delay, and it is still the same event.
constexpr i32 event_drift = 20;

}  // namespace

Rollback::Rollback(RoundRuns runs, i32 own_seat, bool same_build)
    : runs_(std::move(runs)), own_seat_(own_seat), same_build_(same_build), ring_(most_ticks_ahead + 1) {
  runs_.save(frame(0).after);
}

Result<> Rollback::take(const Moves& moves) {
  for (const Change& change : moves.changes) {
    const Range seats{0, (change.bot ? count_of(bot_tracks_) : runs_.seats()) - 1};
    const Range inputs{0, change.bot ? static_cast<i32>(button::all) : i32{absent}};
    if (!seats.contains(change.seat) || !inputs.contains(change.input))
      return Error{"a change is out of range"};
    InputTrack& track = change.bot ? bot_tracks_[change.seat] : tracks_[change.seat];
    if (change.tick <= track.last_tick()) continue;
    if (change.tick <= confirmed_.tick) return Error{"a change is for a confirmed tick"};
    track.add(change.tick, static_cast<SeatInput>(change.input));
  }
  unheard_.forget_up_to(moves.heard);
  if (!moves.confirmed) return Done{};
  if (moves.confirmed->tick > limits::run_ticks) return Error{"a confirmed tick is out of range"};
  if (moves.confirmed->tick > confirmed_.tick) confirmed_ = *moves.confirmed;
  return Done{};
}

SeatInputs Rollback::inputs_at(i32 tick) const {
  SeatInputs inputs{};
  for (i32 seat = 0; seat < runs_.seats(); ++seat) inputs[seat] = tracks_[seat].at(tick);
  if (!unheard_.empty() && tick >= unheard_.first_tick() && tick > confirmed_.tick)
    inputs[own_seat_] = unheard_.at(tick);
  return inputs;
}

BotInputs Rollback::known_bots_at(i32 tick) const {
  BotInputs bots{};
  for (i32 seat = 0; seat < count_of(bots); ++seat) bots[seat] = bot_tracks_[seat].at(tick);
  return bots;
}

bool Rollback::was_guessed_right(i32 tick) {
  // The room tells of a stand-in's buttons only as it confirms them, and of the other bots' in advance.
  const i32 unknown = tick > confirmed_.tick ? runs_.seats() : 0;
  const BotInputs known = known_bots_at(tick);
  return frame(tick).inputs == inputs_at(tick) &&
         std::equal(known.begin() + unknown, known.end(), frame(tick).bots.begin() + unknown);
}

void Rollback::advance_to(i32 tick, std::vector<TableEvent>& fresh) {
  const i32 target = std::clamp(std::max(tick, tick_), confirmed_.tick, furthest_tick());
  undo_wrong_guesses();
  log_confirmed_ticks();
  while (tick_ < target) {
    play_tick(target, fresh);
    log_confirmed_ticks();
  }
  std::erase_if(undone_, [&](const TableEvent& event) { return event.tick < logged_ - event_drift; });
}

void Rollback::undo_wrong_guesses() {
  i32 right = logged_;
  while (right < tick_ && was_guessed_right(right + 1)) ++right;
  if (right == tick_) return;
  for (i32 tick = right + 1; tick <= tick_; ++tick)
    undone_.insert(undone_.end(), frame(tick).announced.begin(), frame(tick).announced.end());
  runs_.restore(frame(right).after);
  tick_ = right;
}

void Rollback::play_tick(i32 target, std::vector<TableEvent>& fresh) {
  Frame& played = frame(++tick_);
  std::array<bool, limits::players> was_over{};
  for (i32 table = 0; table < runs_.tables(); ++table) was_over[table] = runs_.over(table);
  played.inputs = inputs_at(tick_);
  played.bots = known_bots_at(tick_);
  if (tick_ > confirmed_.tick) played.bots = runs_.with_stand_ins(played.inputs, played.bots);
  played.masks = runs_.step(played.inputs, played.bots);
  if (tick_ >= confirmed_.tick) runs_.save(played.after);

  played.announced.clear();
  // A peer that is catching up is not told of what is long past.
  if (tick_ < target - most_ticks_ahead) return;
  for (i32 table = 0; table < runs_.tables(); ++table) {
    if (was_over[table]) continue;
    for (const Event& event : runs_.run(table).events()) {
      played.announced.push_back({table, tick_, event});
      if (!was_announced(played.announced.back())) fresh.push_back(played.announced.back());
    }
  }
}

bool Rollback::was_announced(const TableEvent& event) {
  const auto same = std::ranges::find_if(undone_, [&](const TableEvent& old) {
    return old.table == event.table && old.event.kind == event.event.kind &&
           old.event.player == event.event.player && old.tick >= event.tick - event_drift &&
           old.tick <= event.tick + event_drift;
  });
  if (same == undone_.end()) return false;
  undone_.erase(same);
  return true;
}

void Rollback::log_confirmed_ticks() {
  while (logged_ < std::min(tick_, confirmed_.tick)) {
    const Frame& confirmed = frame(++logged_);
    runs_.log(confirmed.masks);
    if (logged_ < confirmed_.tick || desync_) continue;
    if (runs_.outcome_checksum(confirmed.after) != confirmed_.checksum ||
        (same_build_ && runs_.state_checksum(confirmed.after) != confirmed_.state_checksum))
      desync_ = logged_;
  }
}

}  // namespace tickade::netplay
