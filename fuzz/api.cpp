// Each line is a request, `WHO METHOD PATH BODY`, or `+MINUTES` to let time pass. WHO is 0 or 1 for the two
// players who have joined, or else a token. In a path, $ is the latest attempt. Whatever is asked, the board
// never fails, and passes its audit. TICKADE_FUZZ_DATABASE names a PostgreSQL to use, and to overwrite.
#include <fstream>

#include "board/host/audit.hpp"
#include "board/host/scratch.hpp"
#include "board/service.hpp"
#include "board/store/tables.hpp"
#include "fuzz.hpp"
#include "games/registry.hpp"

namespace tickade {
namespace {

constexpr board::Instant first_moment(std::chrono::hours(23));
constexpr i32 last_day = 2;

class Stage {
 public:
  Stage() {
    const std::filesystem::path& folder = scratch_.path();
    std::ofstream(folder / "tickade.toml") << "tries = 2\n";
    const char* url = std::getenv("TICKADE_FUZZ_DATABASE");
    const Registry games({*all_games().find("snake")});
    board_ =
        *board::Board::open(folder, games, {.database = url ? url : "", .timezone = "UTC", .secret = "fuzz"});
    // Begun here with no par, since the bot's run would take far longer than any request.
    transact([](board::Service& service) {
      for (i32 day = 0; day <= last_day; ++day) service.store.begin_day(service.calendar.plan(Day{day}));
    });
    for (const char* name : {"Ana", "Bo"}) {
      const api::Reply reply =
          board_->handle({"POST", "/players", "", api::to_json(api::Naming{name})}, first_moment);
      tokens_.push_back(api::from_json<api::Credentials>(reply.body)->token);
    }
    transact([&](board::Service& service) {
      pristine_->transaction(board::Scope::board, [&] { copy_tables(service.store.database(), *pristine_); });
    });
  }

  board::Board& fresh_board() {
    transact([&](board::Service& service) { copy_tables(*pristine_, service.store.database()); });
    return *board_;
  }

  api::Request request_in(std::string_view line, i64 attempt) const {
    const auto word = [&] {
      const std::string_view first = line.substr(0, line.find(' '));
      line.remove_prefix(std::min(first.size() + 1, line.size()));
      return std::string(first);
    };
    api::Request request{.token = word()};
    if (request.token == "0" || request.token == "1") request.token = tokens_[request.token[0] - '0'];
    request.method = word();
    request.path = word();
    if (request.path.ends_with('$')) request.path.replace(request.path.size() - 1, 1, concat(attempt));
    request.body = line;
    return request;
  }

 private:
  void transact(const std::function<void(board::Service&)>& work) {
    require(static_cast<bool>(board_->transact(work)));
  }

  board::Scratch scratch_{std::filesystem::temp_directory_path()};
  std::unique_ptr<board::Database> pristine_ = board::open_sqlite(scratch_.file());
  std::unique_ptr<board::Board> board_;
  std::vector<std::string> tokens_;
};

}  // namespace

void fuzz(std::string_view bytes) {
  static Stage stage;
  board::Board& board = stage.fresh_board();
  board::Instant now = first_moment;
  i64 attempt = 0;
  for (const std::string_view line : split(bytes, '\n')) {
    if (line.starts_with('+')) {
      // Back as well, as between two servers' clocks.
      const std::chrono::minutes step(parse_whole(line.substr(1)).value_or(1) % 2000);
      now = std::clamp(now + step, first_moment, first_moment + std::chrono::days(last_day));
      continue;
    }
    const api::Request request = stage.request_in(line, attempt);
    const api::Reply reply = board.handle(request, now);
    require(reply.status >= 200 && reply.status < 500);
    if (!reply.ok()) check_error({api::from_json<api::Failure>(reply.body)->message});
    if (reply.ok() && request.path == "/attempts")
      attempt = api::from_json<api::Attempt>(reply.body)->attempt;
  }
  require(static_cast<bool>(audit(board, {[](i64) {}, [] {}, [](const std::string&) { require(false); }})));
}

}  // namespace tickade
