// A guest who breaks the protocol loses their own connection, is told why, and harms nobody else.
#include "netplay/fixture.hpp"

namespace tickade::simulation {
namespace {

namespace error = netplay::error;

class Intruder : public InARoom {
 protected:
  void say(std::string_view text) { connection_->hear(text, network.now()); }
  void connect() {
    connection_.emplace(network.rooms(), ana.client.code(), [] {});
  }
  void enter() {
    connect();
    say(R"({"hello": {"fingerprint": "rooms-2", "name": "Bo"}})");
  }

  std::vector<netplay::ServerMessage> read() {
    std::vector<netplay::ServerMessage> all;
    while (const auto text = connection_->next(network.now()))
      all.push_back(*api::from_json<netplay::ServerMessage>(*text));
    return all;
  }

  // Why the connection has ended, if it has.
  std::string verdict() {
    const auto all = read();
    return all.empty() || !all.back().bye ? "" : all.back().bye->error;
  }

  void enter_and_start() {
    enter();
    start({"gold-rush"});
  }

  void TearDown() override {
    network.run(second);
    EXPECT_TRUE(ana.client.connected());
  }

 private:
  std::optional<rooms::Connection> connection_;
};

TEST_F(Intruder, IsTurnedAwayAtTheDoor) {
  for (const auto& [text, reason] : std::to_array<std::pair<std::string_view, std::string_view>>({
           {R"({"ping": 1})", error::out_of_turn},
           {R"({"hello": {"fingerprint": "other", "name": "Bo"}})", error::builds_differ},
           {R"({"hello": {"fingerprint": "rooms-2", "name": "\u001b[2J"}})", api::error::bad_name},
           {R"({"hello": {"fingerprint": "rooms-2", "name": "Bo", "create": true}})", error::code_taken},
           {R"({"hello": {"name": "Bo"}})", error::malformed},
       })) {
    connect();
    say(text);
    EXPECT_EQ(verdict(), reason) << text;
  }
}

TEST_F(Intruder, IsToldWhatWasWrongWithAMessage) {
  const std::string huge = R"({"ping": 1})" + std::string(netplay::most_guest_message_bytes, ' ');
  for (const auto& [text, reason] : std::to_array<std::pair<std::string_view, std::string_view>>({
           {R"({"ping": 1})", ""},
           {"\xff\xfe", error::malformed},
           {"{}", error::malformed},
           {R"({"ping": "now"})", error::malformed},
           {R"({"ping": 1, "watch": true})", error::malformed},
           {R"({"press": {"round": 1, "tick": 1, "mask": 32}})", error::malformed},
           {R"({"press": {"round": 1, "tick": 1, "mask": -1}})", error::malformed},
           {huge, error::too_large},
           {R"({"hello": {"fingerprint": "rooms-2", "name": "Bo"}})", error::out_of_turn},
           {R"({"press": {"round": 1, "tick": 1, "mask": 1}})", error::out_of_turn},
           {R"({"command": {"turn": 1}})", error::out_of_turn},
       })) {
    enter();
    say(text);
    EXPECT_EQ(verdict(), reason) << text.substr(0, 60);
  }
}

TEST_F(Intruder, CannotPressForAnotherSeatOrForThePast) {
  enter_and_start();
  say(R"({"press": {"round": 1, "tick": 5, "mask": 4, "seat": 0}})");
  EXPECT_EQ(verdict(), "");
  for (const netplay::Change& change : live_round().changes()) EXPECT_EQ(change.seat, 1);
  say(R"({"press": {"round": 1, "tick": 5, "mask": 8}})");
  EXPECT_EQ(verdict(), error::out_of_turn);
}

TEST_F(Intruder, CannotPressFarAhead) {
  enter_and_start();
  say(R"({"press": {"round": 1, "tick": 600, "mask": 4}})");
  EXPECT_EQ(verdict(), error::out_of_turn);
}

TEST_F(Intruder, CannotPressWithoutASeat) {
  start({"gold-rush"});
  enter();
  say(R"({"press": {"round": 1, "tick": 5, "mask": 4}})");
  EXPECT_EQ(verdict(), error::out_of_turn);
}

TEST_F(Intruder, CannotFlood) {
  enter();
  for (i32 message = 0; message < 500; ++message) say(R"({"ping": 1})");
  EXPECT_EQ(verdict(), "");
  for (i32 message = 0; message < 500; ++message) say(R"({"ping": 1})");
  EXPECT_EQ(verdict(), error::flooding);
}

TEST_F(Intruder, WhoStopsReadingHasNothingQueued) {
  ana.hands = [tick = 0]() mutable { return ++tick % 2 == 0 ? button::a : button::none; };
  enter_and_start();
  network.run(20 * second);
  // Two hundred confirmations and over a thousand changes have gone by.
  const auto all = read();
  EXPECT_LE(all.size(), 6U);
  std::size_t changes = 0;
  for (const netplay::ServerMessage& message : all) changes += message.moves->changes.size();
  EXPECT_EQ(changes, live_round().changes().size());
  EXPECT_GT(changes, 1000U);
}

}  // namespace
}  // namespace tickade::simulation
