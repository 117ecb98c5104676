// What several screens show.
#pragma once

#include "client/online/feed.hpp"
#include "client/screens/menu.hpp"

namespace tickade {

// In the player's language where the code is a known one; otherwise as the board put it.
std::string explain(const Arcade& arcade, const api::Failure& failure);

// Says that the board is being asked, or why it does not answer. Gives `has_answer`.
bool write_waiting(const Arcade& arcade, bool has_answer, const api::Failure& failure, PageWriter& page);

template <class Message>
bool write_feed(const Arcade& arcade, const Feed<Message>& feed, PageWriter& page) {
  return write_waiting(arcade, feed.latest().has_value(), feed.failure(), page);
}

// A button that gives today's result as a short text, once there is one.
void offer_to_share(Arcade& arcade, PageWriter& page);

// Pending, verified or refused; nothing if there is no finished try.
void write_verdict(Arcade& arcade, PageWriter& page);

// Today's date and game. False, with the reason on the page, if the game cannot be played.
bool write_today(Arcade& arcade, PageWriter& page);

void illustrate_today(Arcade& arcade, View& view);

// The goal and the controls.
void write_how_to_play(const Arcade& arcade, const Game& game, PageWriter& page, i32 people = 1);

}  // namespace tickade
