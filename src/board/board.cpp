#include "board/board.hpp"

#include <algorithm>
#include <mutex>

#include "board/rate_limit.hpp"
#include "board/routes/call.hpp"
#include "board/routes/routes.hpp"
#include "board/secrets.hpp"
#include "engine/base/text.hpp"

namespace tickade::board {
namespace {

// A client sends a piece every two seconds.
constexpr i32 player_burst = 120;
constexpr Duration player_interval(100);

std::string store_trouble(const StoreError& error) {
  return concat("the board's database is unavailable: ", error.what());
}

api::Reply unavailable(const StoreError& error) {
  return failure(503, api::error::unavailable, store_trouble(error));
}

api::Reply no_route(const api::Request& request, std::string_view path) {
  std::vector<std::string_view> methods;
  for (const Route& route : routes()) {
    if (route.fits(path)) methods.push_back(route.method);
  }
  if (methods.empty()) return failure(404, api::error::not_found, concat("there is no route ", quote(path)));
  return failure(405, "wrong_method",
                 concat(quote(path), " takes ", join(methods, " or "), ", not ", quote(request.method)));
}

}  // namespace

struct Board::Parts {
  Parts(const Registry& games, Folder folder, std::unique_ptr<Database> database, const Options& options)
      : service(games, std::move(folder), std::move(database), options),
        limits_players(options.limits_players && service.settings.limits_rates) {}

  // What every request relies on. It is stored first, so that no refusal undoes it.
  Result<std::shared_ptr<const Challenge>> keep_calendar(Instant now) try {
    service.close_days(now);
    return service.calendar.today(now);
  } catch (const StoreError& error) {
    return Error{store_trouble(error)};
  } catch (const std::exception& error) {
    return Error{error.what()};
  }

  void identify(Call& call, const Route& route) {
    if (route.access == Access::newcomer || (route.access == Access::anyone && call.token.empty())) return;
    call.player = service.store.player_with_token(token_hash(call.token));
    if (!call.player) {
      throw Refusal(401, api::error::unauthorised,
                    call.token.empty() ? "this needs a token, sent as 'Authorization: Bearer TOKEN'"
                                       : "this board does not know that token");
    }
    if (route.access == Access::player && call.player->status == Player::banned) {
      throw Refusal(403, api::error::banned, "the host has banned you from this board");
    }
    if (limits_players && !player_limit.allows(concat(call.player->id), call.now, route.cost)) {
      throw Refusal(429, api::error::rate_limited, "too many requests from this player; wait a moment");
    }
  }

  // Throws only a StoreError.
  api::Reply answer(const api::Request& request, Call call) try {
    const std::string_view target = request.path;
    const std::string_view path = target.substr(0, target.find('?'));
    const Route* route = find_route(request.method, path);
    if (!route) return no_route(request, path);
    if (request.body.size() > limits::request_bytes)
      return failure(413, "too_large", "a body may be at most 1 MiB");
    call.token = request.token;
    call.argument = path.substr(path.rfind('/') + 1);
    call.query = target.substr(std::min(path.size() + 1, target.size()));
    call.status = route->status;

    api::Reply reply;
    const auto serve = [&] {
      identify(call, *route);
      reply = route->handler.serve(call, request.body);
    };
    if (request.method == "GET") {
      serve();
    } else {
      call.today();  // nothing may be written while a day that is due to close is open
      service.store.transaction(serve);
    }
    return reply;
  } catch (const Refusal& refusal) {
    return failure(refusal.status, refusal.code, refusal.what());
  } catch (const StoreError&) {
    throw;
  } catch (const std::exception& error) {
    return failure(500, "internal", error.what());
  }

  // Reading still works when the disk is full.
  api::Reply answer_without_writing(const api::Request& request, const Call& call,
                                    const StoreError& cause) try {
    return request.method == "GET" ? answer(request, call) : unavailable(cause);
  } catch (const StoreError& error) {
    return unavailable(error);
  }

  std::mutex mutex;
  Service service;
  bool limits_players;
  RateLimit player_limit{player_burst, player_interval};
};

Board::Board(std::unique_ptr<Parts> parts) : parts_(std::move(parts)) {}
Board::~Board() = default;

Result<std::unique_ptr<Board>> Board::open(const std::filesystem::path& folder, const Registry& games,
                                           const Options& options) {
  std::error_code trouble;
  std::filesystem::create_directories(folder, trouble);
  if (trouble)
    return Error{Error{concat("cannot make this folder: ", trouble.message())}.in_file(folder.string())};
  auto files = read_folder(folder, games, options);
  if (!files) return files.error();
  const std::filesystem::path file = folder / database_file;
  try {
    return std::unique_ptr<Board>(
        new Board(std::make_unique<Parts>(games, *std::move(files), open_sqlite(file), options)));
  } catch (const std::exception& error) {
    return Error{Error{error.what()}.in_file(file.string())};
  }
}

const Settings& Board::settings() const { return parts_->service.settings; }

api::Reply Board::handle(const api::Request& request, Instant now) {
  return std::move(handle_all({&request, 1}, now).front());
}

std::vector<api::Reply> Board::handle_all(std::span<const api::Request> requests, Instant now) {
  const std::scoped_lock lock(parts_->mutex);
  const Call call{parts_->service, now, parts_->keep_calendar(now)};
  std::vector<api::Reply> replies;
  try {
    parts_->service.store.commit_together([&] {
      for (const api::Request& request : requests) replies.push_back(parts_->answer(request, call));
    });
  } catch (const StoreError& error) {
    parts_->service.runs.clear();
    parts_->service.copies.clear();
    replies.clear();
    for (const api::Request& request : requests) {
      replies.push_back(parts_->answer_without_writing(request, call, error));
    }
  }
  return replies;
}

Result<> Board::probe() {
  return transact([](Service& service) { service.store.probe(); });
}

Result<> Board::transact(const std::function<void(Service&)>& work) try {
  const std::scoped_lock lock(parts_->mutex);
  parts_->service.store.transaction([&] { work(parts_->service); });
  return Done{};
} catch (const StoreError& error) {
  return Error{store_trouble(error)};
} catch (const std::exception& error) {
  return Error{error.what()};
}

api::Reply failure(i32 status, std::string_view code, std::string message) {
  return {status, api::to_json(api::Failure{std::string(code), std::move(message)})};
}

}  // namespace tickade::board
