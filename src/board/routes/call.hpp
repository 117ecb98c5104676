// One request, as its handler sees it. A handler that writes runs inside one transaction.
#pragma once

#include "board/service.hpp"

namespace tickade::board {

struct Call {
  Service& board;
  Instant now;
  Result<std::shared_ptr<const Challenge>> begun;  // today, or why it could not be stored
  std::string_view token;
  std::string_view argument;  // what stands for the route's {day} or {id}
  std::string_view query;
  std::optional<Player> player;
  i32 status = 200;

  // Each of these refuses what is malformed.
  const Challenge& today() const;
  // Does not need today to be stored.
  Day current_day() const;
  Day named_day() const;
  Attempt named_attempt() const;
  Page page() const;
  std::optional<std::string_view> parameter(std::string_view name) const;
};

// players.cpp
api::Credentials add_player(Call& call, const api::Naming& naming);
api::Credentials add_device(Call& call, const api::Code& typed);
api::Profile get_profile(Call& call);
api::Credentials change_name(Call& call, const api::Naming& naming);
api::Code make_link_code(Call& call);
api::Code make_recovery_code(Call& call);
Done sign_out_others(Call& call);
api::Export export_player(Call& call);
Done erase_player(Call& call);

// attempts.cpp
api::Today get_today(Call& call);
api::Attempt start_attempt(Call& call, const api::Start& start);
api::Receipt add_piece(Call& call, const api::Piece& piece);

// standings.cpp
api::Standings get_standings(Call& call);
api::Days get_days(Call& call);
api::DayDetail get_day(Call& call);
api::Week get_week(Call& call);
api::Records get_records(Call& call);

// runs.cpp
std::string get_run(Call& call);
std::string replay_of(Service& board, const Attempt& attempt);

}  // namespace tickade::board
