#include "engine/netplay/rollback.hpp"

namespace tickade::netplay {
namespace {

// A correction can move an event by about the network's delay, and it is still the same event.
constexpr i32 event_drift = 20;

}  // namespace

Rollback::Rollback(Field field, i32 own_seat)
    : field_(std::move(field)), own_seat_(own_seat), ring_(most_ticks_ahead + 1) {
  field_.save(frame(0).after);
}

Result<> Rollback::take(const Moves& moves) {
  for (const Change& change : moves.changes) {
    if (change.seat < 0 || change.seat >= field_.seats() || change.order < 0 || change.order > absent)
      return Error{"a change is out of range"};
    OrderTrack& track = tracks_[change.seat];
    if (change.tick <= track.last_tick()) continue;
    if (change.tick <= settlement_.tick) return Error{"a change is for a settled tick"};
    track.add(change.tick, static_cast<Order>(change.order));
  }
  unheard_.forget_up_to(moves.heard);
  if (!moves.settled) return Done{};
  if (moves.settled->tick > limits::run_ticks) return Error{"a settled tick is out of range"};
  if (moves.settled->tick > settlement_.tick) settlement_ = *moves.settled;
  return Done{};
}

Orders Rollback::orders_at(i32 tick) const {
  Orders orders{};
  for (i32 seat = 0; seat < field_.seats(); ++seat) orders[seat] = tracks_[seat].at(tick);
  if (!unheard_.empty() && tick >= unheard_.first_tick() && tick > settlement_.tick)
    orders[own_seat_] = unheard_.at(tick);
  return orders;
}

void Rollback::advance_to(i32 tick, std::vector<TableEvent>& fresh) {
  const i32 target = std::clamp(std::max(tick, tick_), settlement_.tick, furthest_tick());
  undo_wrong_guesses();
  log_settled_ticks();
  while (tick_ < target) {
    play_tick(target, fresh);
    log_settled_ticks();
  }
  std::erase_if(undone_, [&](const TableEvent& event) { return event.tick < logged_ - event_drift; });
}

void Rollback::undo_wrong_guesses() {
  i32 right = logged_;
  while (right < tick_ && frame(right + 1).orders == orders_at(right + 1)) ++right;
  if (right == tick_) return;
  for (i32 tick = right + 1; tick <= tick_; ++tick)
    undone_.insert(undone_.end(), frame(tick).announced.begin(), frame(tick).announced.end());
  field_.restore(frame(right).after);
  tick_ = right;
}

void Rollback::play_tick(i32 target, std::vector<TableEvent>& fresh) {
  Frame& played = frame(++tick_);
  std::array<bool, limits::players> was_over{};
  for (i32 table = 0; table < field_.tables(); ++table) was_over[table] = field_.over(table);
  played.orders = orders_at(tick_);
  played.masks = field_.step(played.orders);
  if (tick_ >= settlement_.tick) field_.save(played.after);

  played.announced.clear();
  // A peer that is catching up is not told of what is long past.
  if (tick_ < target - most_ticks_ahead) return;
  for (i32 table = 0; table < field_.tables(); ++table) {
    if (was_over[table]) continue;
    for (const Event& event : field_.run(table).events()) {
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

void Rollback::log_settled_ticks() {
  while (logged_ < std::min(tick_, settlement_.tick)) {
    const Frame& settled = frame(++logged_);
    field_.log(settled.masks);
    if (logged_ == settlement_.tick && !desync_ && field_.hash_of(settled.after) != settlement_.hash)
      desync_ = logged_;
  }
}

}  // namespace tickade::netplay
