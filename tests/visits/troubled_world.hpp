// Real clients and a real board, joined by a slow and faulty network in simulated time.
#pragma once

#include <list>
#include <map>

#include "board/board.hpp"
#include "client/client.hpp"
#include "engine/base/micros.hpp"
#include "support/temp_home.hpp"

namespace tickade::test {

// What the tabs of one browser share.
struct Browser {
  std::map<std::string, std::string> files;
  std::vector<std::string> replays;
  Micros offline_until = 0;  // requests fail, at once or after a time-out
  Micros deaf_until = 0;     // the board acts on requests, but its replies are lost
};

class TroubledWorld {
 public:
  class Tab {
   public:
    Tab(TroubledWorld& world, Browser& browser, i32 speed_percent);
    Tab(const Tab&) = delete;
    ~Tab();

    // Lets the client see the time, and serves what it then asks for.
    void frame();
    void serve();

    Client client;

   private:
    TroubledWorld& world_;
    Browser& browser_;
    i32 speed_percent_;
  };

  // Every day is a minute of the game `harvest`.
  explicit TroubledWorld(u32 seed);

  const Registry& games() const { return games_; }
  Rng& dice() { return dice_; }
  // True time, since 1970.
  Micros now() const { return now_; }
  // Delivers the requests and replies that are due by then.
  void advance_to(Micros time);
  // With no network in the way.
  api::Reply ask(const api::Request& request);

  Micros clock_error = 0;  // of the board
  Micros busy_until = 0;   // requests wait in the board's queue

 private:
  struct Exchange {
    Tab* from = nullptr;  // null once that tab has closed
    const Browser* browser = nullptr;
    i32 id = 0;
    api::Request request;
    std::optional<api::Reply> reply;
    std::optional<board::Instant> arrived;
  };

  board::Instant board_clock() const;
  void send(Tab& tab, const Browser& browser, i32 id, api::Request request);
  void carry(Exchange exchange);
  void fail(Exchange exchange);
  Micros latency() { return dice_.between(5, 400) * millisecond; }

  const Registry games_;
  TempHome folder_;
  std::unique_ptr<board::Board> board_;
  Rng dice_;
  Micros now_;
  i32 tabs_opened_ = 0;
  std::multimap<Micros, Exchange> under_way_;  // by when each next needs attention
};

}  // namespace tickade::test
