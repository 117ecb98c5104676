#include "apps/server/metrics.hpp"

#include "engine/base/text.hpp"

namespace tickade::server {

void Metrics::count(std::string_view method, std::string_view route, i32 status,
                    std::chrono::microseconds took) {
  ++requests_[{route, method, status}];
  ++total_;
  time_ += took;
  for (i32 bucket = 0; bucket < count_of(bucket_ends); ++bucket) {
    if (took <= std::chrono::milliseconds(bucket_ends[bucket])) ++within_[bucket];
  }
}

std::string Metrics::text(const Gauges& gauges) const {
  std::string text;
  std::string name;
  const auto family = [&](std::string_view short_name, std::string_view type, std::string_view help) {
    name = concat("tickade_", short_name);
    text += concat("# HELP ", name, " ", help, "\n# TYPE ", name, " ", type, "\n");
  };
  const auto sample = [&](std::string_view suffix, const auto& value) {
    text += concat(name, suffix, " ", value, "\n");
  };
  const auto seconds = [](i64 micros) {
    return concat(micros / 1'000'000, ".", padded(micros % 1'000'000, 6));
  };

  family("http_requests_total", "counter", "Requests answered.");
  for (const auto& [labels, count] : requests_) {
    const auto& [route, method, status] = labels;
    sample(concat(R"({route=")", route, R"(",method=")", method, R"(",status=")", status, "\"}"), count);
  }
  family("http_request_duration_seconds", "histogram", "From a request's last byte to its answer.");
  for (i32 bucket = 0; bucket < count_of(bucket_ends); ++bucket) {
    sample(concat("_bucket{le=\"", seconds(bucket_ends[bucket] * 1000), "\"}"), within_[bucket]);
  }
  sample("_bucket{le=\"+Inf\"}", total_);
  sample("_sum", seconds(time_.count()));
  sample("_count", total_);
  family("connections", "gauge", "Open connections.");
  sample("", gauges.connections);
  family("board_queue", "gauge", "Requests that wait for the board.");
  sample("", gauges.waiting);
  family("store_up", "gauge", "Whether the board can take a try.");
  sample("", gauges.board_fault ? 0 : 1);
  family("rooms", "gauge", "Open rooms.");
  sample("", gauges.rooms);
  family("desyncs_total", "counter", "Guests whose state in a round differed from the server's.");
  sample("", desyncs_);
  return text;
}

}  // namespace tickade::server
