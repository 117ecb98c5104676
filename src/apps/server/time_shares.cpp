#include "apps/server/time_shares.hpp"

#include "engine/base/ints.hpp"

namespace tickade::server {
namespace {

constexpr i32 time_shares = 4;
constexpr std::chrono::seconds time_at_once(2);
// The limit on requests has paid for this much.
constexpr std::chrono::milliseconds prepaid_time(1);

}  // namespace

bool TimeShares::allows(const std::string& network, Time now) const {
  const auto debt = paid_off_at_.find(network);
  return debt == paid_off_at_.end() || debt->second - now < (time_shares - 1) * time_at_once;
}

void TimeShares::charge(const std::string& network, Time began, Time ended) {
  if (ended - began <= prepaid_time) return;
  std::erase_if(paid_off_at_, [&](const auto& debt) { return debt.second <= began; });
  paid_off_at_.try_emplace(network, began).first->second += time_shares * (ended - began - prepaid_time);
}

}  // namespace tickade::server
