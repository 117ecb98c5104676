// Shares out one thread's time among addresses, by what their requests turn out to take.
#pragma once

#include <chrono>
#include <map>
#include <string>

namespace tickade::server {

// An address may take two seconds at once, and then a quarter of the time.
class TimeShares {
 public:
  using Time = std::chrono::steady_clock::time_point;

  bool allows(const std::string& network, Time now) const;
  void charge(const std::string& network, Time began, Time ended);

 private:
  std::map<std::string, Time> paid_off_at_;
};

}  // namespace tickade::server
