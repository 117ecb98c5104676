// Where the server listens, and who a request is from.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "engine/base/result.hpp"

namespace tickade::server {

struct Endpoint {
  std::string host = "127.0.0.1";
  u16 port = 8080;

  // HOST:PORT, with an IPv6 host in brackets. No host means every network.
  static Result<Endpoint> parse(std::string_view text);
  std::string text() const;
};

// One spelling for each IP address, with IPv4 as such even inside IPv6.
std::optional<std::string> canonical_address(std::string_view text);

// X-Forwarded-For is believed only as far back as named proxies wrote it. `peer` and `proxies` are canonical.
std::string client_address(std::string_view peer, std::string_view forwarded_for,
                           std::span<const std::string> proxies);

// What limits count against: an IPv4 address, or the /64 that one IPv6 subscriber can fill with addresses.
std::string network_of(const std::string& address);

// This machine's IPv4 addresses, but for loopback.
std::vector<std::string> own_addresses();

}  // namespace tickade::server
