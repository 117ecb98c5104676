#include "board/rooms/match.hpp"

#include "engine/netplay/rollback.hpp"

namespace tickade::rooms {
namespace {

constexpr Micros settle_interval = 100 * millisecond;
constexpr Micros absence_time = second;
// A press that has missed its tick is played as soon as may be, unless the moment has long gone.
constexpr Micros stale_time = 500 * millisecond;

}  // namespace

Match::Match(netplay::Round round, netplay::Field field)
    : round_(std::move(round)), field_(std::move(field)) {
  for (Seat& seat : seats_) seat.heard_at = round_.starts_at;
}

i32 Match::furthest_tick() const { return settlement_.tick + netplay::most_ticks_ahead; }

bool Match::press(i32 seat, i32 tick, Mask mask, Micros now) {
  if (forfeited(seat) || tick < settlement_.tick - field_.tick_at(stale_time)) return false;
  seats_[seat].heard_at = std::max(now, round_.starts_at);
  return order(seat, tick, static_cast<netplay::Order>(mask));
}

void Match::vacate(i32 seat, Micros now) {
  seats_[seat].forfeited = true;
  order(seat, tick_at(now), netplay::absent);
}

bool Match::order(i32 seat, i32 tick, netplay::Order order) {
  netplay::OrderTrack& track = seats_[seat].track;
  const i32 placed = std::max({tick, settlement_.tick + 1, track.last_tick() + 1});
  // With no room for it now, the next heartbeat brings it again.
  if (over() || order == track.last() || placed > furthest_tick()) return false;
  track.add(placed, order);
  changes_.push_back({seat, placed, order});
  return true;
}

bool Match::advance(Micros now) {
  const i32 tick = tick_at(now - settle_delay);
  if (over() || tick < settlement_.tick + field_.tick_at(settle_interval)) return false;
  settle(tick);
  stand_in_for_the_silent(now);
  return true;
}

void Match::stand_in_for_the_silent(Micros now) {
  for (i32 seat = 0; seat < field_.seats(); ++seat) {
    const Micros silence = now - seats_[seat].heard_at;
    if (silence < absence_time || field_.over(field_.place_of(seat).table)) continue;
    order(seat, tick_at(now), netplay::absent);
    if (silence >= forfeit_time) seats_[seat].forfeited = true;
  }
}

void Match::settle(i32 tick) {
  while (settlement_.tick < tick && !field_.over()) {
    ++settlement_.tick;
    netplay::Orders orders{};
    for (i32 seat = 0; seat < field_.seats(); ++seat) orders[seat] = seats_[seat].track.at(settlement_.tick);
    field_.log(field_.step(orders));
  }
  field_.save(state_);
  settlement_.hash = field_.hash_of(state_);
  settlement_.last = field_.over();
}

}  // namespace tickade::rooms
