#include "board/board.hpp"

#include <deque>

#include "board/api/worker.hpp"
#include "engine/base/text.hpp"

namespace tickade::board {

struct Board::Parts {
  Parts(const Registry& games, const Folder& folder, const Location& place, Options options)
      : settings(folder.settings), limit(options.limits_players && settings.limits_rates) {
    const i32 count = place.database.empty() ? 1 : options.connections;
    options.live_runs /= count;
    while (count_of(workers) < count) workers.emplace_back(games, folder, place.open(), options, limit);
  }

  Settings settings;
  PlayerLimit limit;
  std::deque<Worker> workers;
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
  const Location place{folder, options.database};
  try {
    return std::unique_ptr<Board>(new Board(std::make_unique<Parts>(games, *files, place, options)));
  } catch (const std::exception& error) {
    return Error{Error{error.what()}.in_file(place.name())};
  }
}

const Settings& Board::settings() const { return parts_->settings; }

i32 Board::workers() const { return count_of(parts_->workers); }

api::Reply Board::handle(const api::Request& request, Instant now) {
  return std::move(handle_all(std::array{Arrival{request, now}}, now).front());
}

std::vector<api::Reply> Board::handle_all(std::span<const Arrival> requests, Instant now, i32 worker) {
  return parts_->workers.at(worker).answer_all(requests, now);
}

Result<> Board::probe() {
  return parts_->workers.front().use(
      [](Service& service) { service.store.transaction(Scope::rows, [&] { service.store.probe(); }); });
}

Result<> Board::transact(const std::function<void(Service&)>& work) {
  return parts_->workers.front().use([&](Service& service) {
    service.store.transaction(Scope::board, [&] {
      service.check_caches();
      work(service);
    });
  });
}

Result<> Board::inspect(const std::function<void(Service&)>& work) {
  return parts_->workers.front().use([&](Service& service) {
    service.store.database().snapshot([&] {
      service.check_caches();
      work(service);
    });
  });
}

api::Reply failure(i32 status, std::string_view code, std::string message) {
  return {status, api::to_json(api::Failure{std::string(code), std::move(message)})};
}

}  // namespace tickade::board
