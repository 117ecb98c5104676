// Requests, answered over one connection to the database. A lane shares no cache with another, so two in one
// server are as safe together as two servers are.
#pragma once

#include <mutex>

#include "board/rate_limit.hpp"
#include "board/routes/call.hpp"
#include "board/routes/routes.hpp"

namespace tickade::board {

// One for all lanes.
class PlayerLimit {
 public:
  explicit PlayerLimit(bool on);

  bool allows(i64 player, Instant now, i32 cost);

 private:
  bool on_;
  std::mutex mutex_;
  RateLimit limit_;
};

class Lane {
 public:
  Lane(const Registry& games, const Folder& folder, std::unique_ptr<Database> database,
       const Options& options, PlayerLimit& limit)
      : service_(games, folder, std::move(database), options), limit_(limit) {}

  std::vector<api::Reply> answer_all(std::span<const api::Request> requests, Instant now);
  // What the work throws becomes the error.
  Result<> use(const std::function<void(Service&)>& work);

 private:
  Result<std::shared_ptr<const Challenge>> keep_calendar(Instant now);
  std::vector<api::Reply> answer_group(std::span<const api::Request> group, Call& call);
  api::Reply answer(const api::Request& request, Call call);
  api::Reply answer_without_writing(const api::Request& request, const Call& call, const StoreError& cause);
  void identify(Call& call, const Route& route);

  std::mutex mutex_;
  Service service_;
  PlayerLimit& limit_;
};

}  // namespace tickade::board
