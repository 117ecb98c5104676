// Today's challenge as this client knows it, kept fresh, and the start of the ranked try.
#pragma once

#include "client/online/ranked_try.hpp"
#include "engine/game/game.hpp"

namespace tickade {

struct ClientOptions;

class Daily {
 public:
  Daily(const Registry& games, const ClientOptions& host, Outbox& outbox, Storage& storage);

  // False on a static site: the challenge then comes from the date, and is not ranked.
  bool has_board() const { return !boardless_clock_; }
  BoardLink& link() { return link_; }
  RankedTry& ranked() { return ranked_; }

  const std::optional<api::Today>& today() const { return today_; }
  // Why the board's last word on today did not come.
  const api::Failure& trouble() const { return trouble_; }
  // Null until today is known, and when it takes a newer Tickade.
  const Game* game() const;
  // Today's game and map on any seed.
  Setup setup(u32 seed) const;
  // Without a board, everyone's seed for the day.
  u32 boardless_seed() const;
  i64 seconds_left() const { return std::max<Micros>(0, left_ + second - 1) / second; }
  Micros until_next_second() const { return left_ > 0 ? (left_ - 1) % second + 1 : second; }
  bool can_try() const;

  void refresh();
  void advance(Micros elapsed);
  // Spends the day's try, or resumes it. On success, ranked() is playing.
  void start_try(Day day, std::function<void(const Response<api::Attempt>&)> then);

 private:
  Result<> begin_try(const api::Attempt& attempt);
  void on_try_settled();
  void on_today(const Response<api::Today>& response);

  const Registry& games_;
  Storage& storage_;
  BoardLink link_;
  RankedTry ranked_;
  std::optional<Micros> boardless_clock_;
  std::string front_end_;
  std::string device_;
  std::optional<api::Today> today_;
  api::Failure trouble_;
  Micros left_ = 0;
  Micros since_refresh_ = 0;
  bool loaded_ = false;
  bool refreshing_ = false;
  bool refresh_again_ = false;
  RankedTry::State seen_state_ = RankedTry::State::none;
};

}  // namespace tickade
