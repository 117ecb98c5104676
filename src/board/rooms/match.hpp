// A round as the server plays it. It puts the presses in order, waits a little for the late ones, and then
// plays them for good. Its result is the only one that counts.
#pragma once

#include "engine/netplay/field.hpp"

namespace tickade::rooms {

inline constexpr Micros settle_delay = 300 * millisecond;
inline constexpr Micros forfeit_time = 15 * second;

class Match {
 public:
  Match(netplay::Round round, netplay::Field field);

  const netplay::Round& round() const { return round_; }
  const netplay::Field& field() const { return field_; }
  // Only ever added to, so each connection needs no more than its place in them.
  const std::vector<netplay::Change>& changes() const { return changes_; }
  const netplay::Settlement& settlement() const { return settlement_; }
  bool over() const { return settlement_.last; }
  bool forfeited(i32 seat) const { return seats_[seat].forfeited; }

  // No honest peer can have reached a later tick.
  i32 furthest_tick() const;
  // Each gives whether there is news.
  bool press(i32 seat, i32 tick, Mask mask, Micros now);
  bool advance(Micros now);
  // The seat's player has left for good.
  void vacate(i32 seat, Micros now);

 private:
  struct Seat {
    netplay::OrderTrack track;
    Micros heard_at = 0;
    bool forfeited = false;
  };

  i32 tick_at(Micros now) const { return field_.tick_at(now - round_.starts_at); }
  bool order(i32 seat, i32 tick, netplay::Order order);
  void stand_in_for_the_silent(Micros now);
  void settle(i32 tick);

  netplay::Round round_;
  netplay::Field field_;
  std::array<Seat, limits::players> seats_;
  std::vector<netplay::Change> changes_;
  netplay::Settlement settlement_;
  netplay::Field::State state_;
};

}  // namespace tickade::rooms
