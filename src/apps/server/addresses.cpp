#include "apps/server/addresses.hpp"

#include <algorithm>
#include <array>

#include <arpa/inet.h>
#include <ifaddrs.h>
#include <net/if.h>

#include "engine/base/text.hpp"

namespace tickade::server {
namespace {

std::string address_text(i32 family, const void* address) {
  std::array<char, INET6_ADDRSTRLEN> text{};
  return inet_ntop(family, address, text.data(), text.size());
}

}  // namespace

Result<Endpoint> Endpoint::parse(std::string_view text) {
  const std::size_t colon = text.rfind(':');
  const auto port = colon == std::string_view::npos ? std::nullopt : parse_whole(text.substr(colon + 1));
  if (!port || !std::in_range<u16>(*port)) {
    return Error{concat("expected HOST:PORT, such as 0.0.0.0:8080, but found ", quote(text))};
  }
  std::string_view host = text.substr(0, colon);
  if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
  return Endpoint{std::string(host.empty() ? "0.0.0.0" : host), static_cast<u16>(*port)};
}

std::string Endpoint::text() const {
  return host.find(':') == std::string::npos ? concat(host, ":", port) : concat("[", host, "]:", port);
}

std::optional<std::string> canonical_address(std::string_view text) {
  const std::string bare(text.substr(0, text.find('%')));  // without the scope of a link-local one
  in6_addr address{};
  if (inet_pton(AF_INET, bare.c_str(), &address) == 1) return address_text(AF_INET, &address);
  if (inet_pton(AF_INET6, bare.c_str(), &address) != 1) return std::nullopt;
  return IN6_IS_ADDR_V4MAPPED(&address) ? address_text(AF_INET, &address.s6_addr[12])
                                        : address_text(AF_INET6, &address);
}

std::string client_address(std::string_view peer, std::string_view forwarded_for,
                           std::span<const std::string> proxies) {
  std::string client(peer);
  if (proxies.empty()) return client;
  std::vector<std::string_view> hops = split(forwarded_for, ',');
  for (; !hops.empty() && std::ranges::find(proxies, client) != proxies.end(); hops.pop_back()) {
    const auto hop = canonical_address(trim(hops.back()));
    if (!hop) break;
    client = *hop;
  }
  return client;
}

std::string network_of(const std::string& address) {
  in6_addr bytes{};
  if (inet_pton(AF_INET6, address.c_str(), &bytes) != 1) return address;
  std::ranges::fill(std::span(bytes.s6_addr).subspan(8), 0);
  return address_text(AF_INET6, &bytes);
}

std::vector<std::string> own_addresses() {
  std::vector<std::string> addresses;
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return addresses;
  for (const ifaddrs* card = first; card; card = card->ifa_next) {
    const bool connected = (card->ifa_flags & (IFF_RUNNING | IFF_LOOPBACK)) == IFF_RUNNING;
    if (!connected || !card->ifa_addr || card->ifa_addr->sa_family != AF_INET) continue;
    addresses.push_back(
        address_text(AF_INET, &reinterpret_cast<const sockaddr_in*>(card->ifa_addr)->sin_addr));
  }
  freeifaddrs(first);
  return addresses;
}

}  // namespace tickade::server
