#include "board/rooms/rooms.hpp"

namespace tickade::rooms {
namespace {

constexpr std::size_t remembered_codes = 4096;
constexpr const char* expiry_message = "this room has expired";

}  // namespace

void Rooms::advance(Micros now) {
  for (auto entry = rooms_.begin(); entry != rooms_.end();) {
    auto& [code, room] = *entry;
    room.advance(now);
    if (!room.has_expired(now)) {
      ++entry;
      continue;
    }
    room.dismiss_all(netplay::error::expired, expiry_message);
    if (expired_.size() == remembered_codes) expired_.pop_front();
    expired_.push_back(code);
    opened_from_.erase(code);
    entry = rooms_.erase(entry);
  }
}

void Rooms::dismiss_all(std::string_view code, const std::string& message) {
  for (auto& entry : rooms_) entry.second.dismiss_all(code, message);
}

netplay::Welcome Rooms::welcome() const {
  netplay::Welcome welcome{.build = games_.fingerprint()};
  for (const Game& game : games_) welcome.games.emplace_back(game.id());
  return welcome;
}

const Room* Rooms::find(const std::string& code) const {
  const auto entry = rooms_.find(code);
  return entry == rooms_.end() ? nullptr : &entry->second;
}

std::variant<Room*, api::Failure> Rooms::open(const std::string& code, const netplay::Hello& hello,
                                              const std::string& network, Micros now) {
  namespace error = netplay::error;
  const auto refusal = [](std::string_view error, const char* message) {
    return api::Failure{std::string(error), message};
  };
  if (hello.protocol != netplay::protocol)
    return refusal(error::builds_differ, "your Tickade is another version than this server's");
  if (const auto entry = rooms_.find(code); entry != rooms_.end()) {
    if (hello.create) return refusal(error::code_taken, "another room has this code");
    return &entry->second;
  }
  if (!hello.create) {
    return std::ranges::count(expired_, code) > 0 ? refusal(error::expired, expiry_message)
                                                  : refusal(error::unknown, "no room has this code");
  }
  if (count() >= options_.most_rooms)
    return refusal(error::no_rooms_left, "this server has no room to spare");
  if (!network.empty()) {
    const auto from_there = [&](const auto& opened) { return opened.second == network; };
    if (std::ranges::count_if(opened_from_, from_there) >= options_.rooms_per_network)
      return refusal(error::no_rooms_left, "too many rooms have been opened from this address");
    opened_from_[code] = network;
  }
  return &rooms_.try_emplace(code, games_, options_.entropy, now).first->second;
}

}  // namespace tickade::rooms
