#include "load.hpp"

#include <chrono>
#include <deque>

#include <netinet/tcp.h>
#include <sys/epoll.h>

#include "engine/base/rng.hpp"
#include "engine/netplay/messages.hpp"
#include "server/wire.hpp"

namespace tickade::bench {
namespace {

constexpr i32 guests_a_room = 4;
constexpr Micros mean_press_gap = 100 * millisecond;

// The server's clock too, since it is on this machine.
Micros now() {
  using namespace std::chrono;
  return duration_cast<microseconds>(steady_clock::now().time_since_epoch()).count();
}

std::string code_of(i32 room) {
  std::string code;
  for (; code.size() < netplay::code_length; room /= count_of(netplay::code_letters))
    code += netplay::code_letters[room % netplay::code_letters.size()];
  return code;
}

// It runs no game, so that the generator leaves the server its core.
struct Presser {
  explicit Presser(u16 port) : wire(port) {}

  void say(netplay::GuestMessage message) const { wire.send_frame(api::to_json(std::move(message))); }

  server::Wire wire;
  netplay::RoomState room;
  netplay::Press last;
  Micros press_at = 0;
  Micros ping_at = 0;
  std::array<Micros, button::all + 1> sent_at{};  // by mask, since they go round in turn
};

class Load {
 public:
  Load(const Game& game, i32 rooms) : game_(game), rooms_(rooms) {}
  ~Load() { close(poller_); }

  void enter(u16 port) {
    for (i32 index = 0; index < rooms_ * guests_a_room; ++index) {
      Presser& guest = guests_.emplace_back(port);
      const i32 on = 1;
      setsockopt(guest.wire.descriptor(), IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
      guest.wire.ask(server::upgrade_text(code_of(index / guests_a_room)));
      guest.say(
          {.hello = netplay::Hello{std::string(netplay::protocol), "Guest", index % guests_a_room == 0}});
      hear(index);
      epoll_event readable{EPOLLIN, {.u32 = static_cast<u32>(index)}};
      epoll_ctl(poller_, EPOLL_CTL_ADD, guest.wire.descriptor(), &readable);
    }
  }

  std::vector<Micros> play(Micros length) && {
    // Rooms start at different moments, as they would.
    for (i32 room = 0; room < rooms_; ++room) {
      const Presser& lead = guests_[room * guests_a_room];
      lead.say({.command = netplay::LeadAction{lead.room.turn, netplay::Plan{{std::string(game_.id())}}}});
      lead.say({.command = netplay::LeadAction{lead.room.turn}});
      run_until(now() + second / rooms_);
    }
    run_until(now() + 2 * second);
    delays_.clear();
    run_until(now() + length);
    if (!std::ranges::all_of(
            guests_, [](const Presser& guest) { return guest.room.phase == netplay::phase::playing; }))
      throw std::runtime_error("a round ended early, which lightened the load");
    return std::move(delays_);
  }

 private:
  void run_until(Micros end) {
    std::array<epoll_event, 64> ready{};
    for (Micros pressed_at = 0; now() < end;) {
      for (const epoll_event& event :
           std::span(ready).first(std::max(0, epoll_wait(poller_, ready.data(), ready.size(), 1))))
        hear(static_cast<i32>(event.data.u32));
      if (now() < pressed_at + millisecond) continue;
      pressed_at = now();
      for (Presser& guest : guests_) act(guest, pressed_at);
    }
  }

  void act(Presser& guest, Micros time) {
    if (time >= guest.ping_at) {
      guest.ping_at = time + second / 2 + dice_.below(second);
      guest.say({.ping = time});
    }
    if (!guest.room.round || time < guest.press_at) return;
    const auto tick = static_cast<i32>((time - guest.room.round->starts_at) * game_.info().hz / second);
    if (tick <= guest.last.tick) return;
    guest.press_at = time + dice_.below(2 * mean_press_gap);
    guest.last = {guest.room.round->number, tick, (guest.last.mask + 1) % count_of(guest.sent_at)};
    guest.sent_at[guest.last.mask] = now();
    guest.say({.press = guest.last});
  }

  void hear(i32 index) {
    Presser& guest = guests_[index];
    do {
      const std::string text = guest.wire.receive_frame();
      const auto message = api::from_json<netplay::ServerMessage>(text);
      if (text.empty() || !message || message->bye)
        throw std::runtime_error("a guest was sent away: " + text);
      if (message->room) guest.room = *message->room;
      if (!message->moves) continue;
      const i32 own_seat = index % guests_a_room;
      for (const netplay::Change& change : message->moves->changes) {
        if (change.seat != own_seat)
          delays_.push_back(now() - guests_[index - own_seat + change.seat].sent_at.at(change.input));
      }
    } while (guest.wire.has_unread());
  }

  const Game& game_;
  i32 rooms_;
  i32 poller_ = epoll_create1(0);
  std::deque<Presser> guests_;
  Rng dice_{1};
  std::vector<Micros> delays_;
};

}  // namespace

std::vector<Micros> load_rooms(u16 port, const Game& game, i32 rooms, Micros length) {
  Load load(game, rooms);
  load.enter(port);
  return std::move(load).play(length);
}

}  // namespace tickade::bench
