// A round as one peer sees it. It plays ahead of what the room has confirmed, on the guess that nobody's
// buttons change, and goes back to a snapshot wherever the guess proves wrong. Its stand-ins for absent seats
// are only a guess too, since the room's may be of another release.
#pragma once

#include "engine/netplay/round_runs.hpp"

namespace tickade::netplay {

// How far a peer may play beyond the confirmed tick. It then waits.
inline constexpr i32 most_ticks_ahead = 63;

struct TableEvent {
  i32 table = 0;
  i32 tick = 0;
  Event event;
};

class Rollback {
 public:
  // `own_seat` may be `no_seat`. `same_build` is whether the room runs this very build.
  Rollback(RoundRuns runs, i32 own_seat, bool same_build = true);

  const RoundRuns& runs() const { return runs_; }
  i32 own_seat() const { return own_seat_; }
  i32 tick() const { return tick_; }
  i32 furthest_tick() const { return confirmed_.tick + most_ticks_ahead; }
  bool is_absent(i32 seat) const { return tracks_[seat].last() == absent; }

  // From the room. A change that is known already is dropped, since a new connection hears them all again.
  Result<> take(const Moves& moves);
  // The own seat's buttons from a tick not yet played. They are assumed until the room has heard them.
  void press(i32 tick, Mask mask) { unheard_.add(tick, static_cast<SeatInput>(mask)); }
  // The connection is lost, and these with it.
  void forget_presses() { unheard_ = {}; }

  // Corrects what was guessed wrongly, and plays on. Adds each event once, however often its tick is played.
  void advance_to(i32 tick, std::vector<TableEvent>& fresh);

  // The room has confirmed the last tick, and the runs stand there.
  bool finished() const { return confirmed_.last && logged_ == confirmed_.tick; }
  // The first confirmed tick whose checksum was not the room's.
  std::optional<i32> desync() const { return desync_; }

 private:
  struct Frame {
    SeatInputs inputs{};
    BotInputs bots{};
    RoundRuns::TableMasks masks;
    std::vector<TableEvent> announced;
    RoundRuns::State after;
  };

  Frame& frame(i32 tick) { return ring_[tick % count_of(ring_)]; }
  SeatInputs inputs_at(i32 tick) const;
  BotInputs known_bots_at(i32 tick) const;
  bool was_guessed_right(i32 tick);
  void undo_wrong_guesses();
  void play_tick(i32 target, std::vector<TableEvent>& fresh);
  bool was_announced(const TableEvent& event);
  void log_confirmed_ticks();

  RoundRuns runs_;
  i32 own_seat_;
  bool same_build_;
  std::array<InputTrack, limits::players> tracks_;
  std::array<InputTrack, BotInputs{}.size()> bot_tracks_;
  InputTrack unheard_;
  ConfirmedTick confirmed_;
  std::vector<Frame> ring_;
  std::vector<TableEvent> undone_;  // announced, then taken back; they usually happen again nearby
  i32 tick_ = 0;
  i32 logged_ = 0;
  std::optional<i32> desync_;
};

}  // namespace tickade::netplay
