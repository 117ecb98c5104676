// The board's API as both ends see it: requests, replies, and the messages that they carry as JSON.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/base/date.hpp"
#include "engine/base/result.hpp"

namespace tickade::api {

inline constexpr std::string_view root = "/api/v1";

struct Request {
  std::string method;
  std::string path;  // after the root, with any query: "/boards/2026-12-25?limit=10"
  std::string token;
  std::string body;
};

struct Reply {
  i32 status = 0;  // 0 when the board could not be reached; the body then says why, in plain text
  std::string body;

  bool ok() const { return status >= 200 && status < 300; }
};

// The body of every reply that is not ok.
struct Failure {
  std::string error;  // one of the codes below
  std::string message;
};

// The codes that a client acts on.
namespace error {
inline constexpr std::string_view bad_name = "bad_name";
inline constexpr std::string_view name_taken = "name_taken";
inline constexpr std::string_view unauthorised = "unauthorised";
inline constexpr std::string_view day_changed = "day_changed";
inline constexpr std::string_view rules_differ = "rules_differ";
inline constexpr std::string_view no_tries_left = "no_tries_left";
inline constexpr std::string_view log_conflict = "log_conflict";
inline constexpr std::string_view log_gap = "log_gap";
inline constexpr std::string_view resumed_elsewhere = "resumed_elsewhere";
inline constexpr std::string_view attempt_closed = "attempt_closed";
inline constexpr std::string_view unavailable = "unavailable";  // with 503: ask again later
}  // namespace error

// POST /players, and PATCH /me to change the name.
struct Naming {
  std::string name;
};

struct Credentials {
  i64 player = 0;
  std::string name;
  std::string token;  // empty in the reply to PATCH /me
};

struct Entry {
  i32 rank = 0;  // 0 when it is not ranked
  std::string name;
  i32 score = 0;
  i32 ticks = 0;
  std::string timing;  // ok, fast, slow or late
  i64 run = 0;
  bool finished = true;  // false while the score is provisional
  i32 resumes = 0;
  std::string front_end;
};

// The caller's own day.
struct Standing {
  std::string name;
  i32 tries_left = 0;  // not counting one that is open
  bool attempt_open = false;
  i32 streak = 0;
  std::optional<Entry> best;
};

// GET /today
struct Today {
  Day day;
  std::string game;
  i32 rules = 1;
  std::string map;  // its name
  std::string song;
  i32 param = 0;
  std::string closes_at;  // RFC 3339, in UTC
  i32 seconds_left = 0;   // by the board's clock, so that a client's own does not matter
  std::string map_text;   // for practice
  std::string board;      // its name
  i32 entries = 0;
  std::optional<Standing> you;  // with a token
};

// POST /attempts. Every field is optional.
struct Start {
  std::optional<Day> day;
  std::optional<i32> rules;
  std::string front_end;
  std::string device;  // random for each start of a client; the one that started or resumed last goes on
};

struct Attempt {
  i64 attempt = 0;
  Day day;
  std::string game;
  i32 rules = 1;
  u32 seed = 0;
  i32 param = 0;
  std::string map;  // its text
  std::string map_name;
  std::string song;
  i32 ticks = 0;
  std::string inputs;
  i32 paused_ms = 0;  // so far, with the time before this resume
};

// PUT /attempts/ID
struct Piece {
  i32 from = 0;
  std::string inputs;
  i32 paused_ms = 0;
  bool final = false;
  std::string device;
};

struct Receipt {
  std::string state;  // playing or finished
  i32 ticks = 0;
  i32 score = 0;
  std::string timing;
  i32 rank = 0;
};

inline constexpr i32 pause_budget_ms = 5 * 60 * 1000;

// GET /boards/DAY?offset=N&limit=N
struct Standings {
  Day day;
  std::string game;  // empty for a day on which nobody came
  i32 total = 0;
  std::vector<Entry> entries;
  std::optional<Entry> you;  // with a token, whatever the page
};

// Defined for each message above. An error names the field at fault.
template <class Message>
std::string to_json(const Message& message);
template <class Message>
Result<Message> from_json(std::string_view json);

}  // namespace tickade::api
