#include "board/rooms/room_bots.hpp"

namespace tickade::rooms {

RoomBots::RoomBots(netplay::RoundRuns copy, Skill skill) : copy_(std::move(copy)) {
  const i32 slots = copy_.tables() * copy_.run(0).progress().players;
  for (i32 seat = copy_.seats(); seat < slots; ++seat) {
    const auto [table, slot] = copy_.place_of(seat);
    bots_.push_back({seat, ModelledPlayer(copy_.run(table), skill, slot)});
  }
}

void RoomBots::play_to(i32 tick, const netplay::RoundRuns& confirmed, i32 confirmed_tick,
                       const std::function<netplay::SeatInputs(i32)>& inputs_at,
                       std::vector<netplay::Change>& changes) {
  if (bots_.empty()) return;
  // Presses that have come since the last call may have changed what the copy played.
  confirmed.save(state_);
  copy_.restore(state_);
  for (i32 next = confirmed_tick + 1; next <= tick && !copy_.over(); ++next) {
    if (next > decided_) decide(next, changes);
    const netplay::SeatInputs inputs = inputs_at(next);
    copy_.step(inputs, copy_.with_stand_ins(inputs, at(next)));
  }
  decided_ = std::max(decided_, tick);
}

void RoomBots::decide(i32 tick, std::vector<netplay::Change>& changes) {
  for (Bot& bot : bots_) {
    const i32 table = copy_.place_of(bot.seat).table;
    if (copy_.over(table)) continue;
    const auto input = static_cast<netplay::SeatInput>(bot.player.next(copy_.run(table)));
    if (input == bot.track.last()) continue;
    bot.track.add(tick, input);
    changes.push_back({.seat = bot.seat, .tick = tick, .input = input, .bot = true});
  }
}

netplay::BotInputs RoomBots::at(i32 tick) const {
  netplay::BotInputs inputs{};
  for (const Bot& bot : bots_) inputs[bot.seat] = bot.track.at(tick);
  return inputs;
}

}  // namespace tickade::rooms
