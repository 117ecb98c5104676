// All the rooms of one server. They live in memory, belong to one thread, and are handed the time.
#pragma once

#include <deque>
#include <map>

#include "board/rooms/room.hpp"

namespace tickade::rooms {

class Rooms {
 public:
  struct Options {
    Entropy entropy;
    // Told of a guest whose state differed from the server's, which is a fault in a game.
    std::function<void(const netplay::Round&, i32 tick)> on_desync;
    i32 most_rooms = 2000;
    i32 rooms_per_network = 200;
  };

  // Every connection must end before this does.
  Rooms(const Registry& games, Options options) : games_(games), options_(std::move(options)) {}

  // Call every few milliseconds.
  void advance(Micros now);
  void dismiss_all(std::string_view code, const std::string& message);
  i32 count() const { return count_of(rooms_); }
  netplay::Welcome welcome() const;
  const Room* find(const std::string& code) const;

 private:
  friend class Connection;

  std::variant<Room*, api::Failure> open(const std::string& code, const netplay::Hello& hello,
                                         const std::string& network, Micros now);

  const Registry& games_;
  Options options_;
  std::map<std::string, Room> rooms_;
  std::map<std::string, std::string> opened_from_;  // the network, by the room's code
  std::deque<std::string> expired_;                 // the latest, to tell a late guest from a mistyped code
};

}  // namespace tickade::rooms
