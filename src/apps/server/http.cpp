#include "apps/server/http.hpp"

#include <array>

#include "engine/base/text.hpp"

namespace tickade::server {
namespace {

// Without the scheme or the port, which a proxy may change.
std::string host_name(std::string_view url) {
  const std::string_view authority = url.substr(url.rfind('/') + 1);
  return lower(authority.ends_with(']') ? authority : authority.substr(0, authority.rfind(':')));
}

}  // namespace

std::string_view HttpRequest::path() const {
  return target.starts_with('?') ? "/" : target.substr(0, target.find('?'));
}

void HttpRequest::split_absolute_target() {
  for (const std::string_view scheme : {"http://", "https://"}) {
    if (lower(target.substr(0, scheme.size())) != scheme) continue;
    target.remove_prefix(scheme.size());
    host = target.substr(0, target.find_first_of("/?"));
    target = host.size() < target.size() ? target.substr(host.size()) : "/";
    return;
  }
}

bool HttpRequest::is_cross_site() const {
  // The browser's own verdict holds whatever a proxy does to Host, but it is sent only to HTTPS and loopback.
  if (fetch_site == "same-origin") return false;
  if (fetch_site == "cross-site") return true;
  if (origin.empty()) return false;  // not from a browser
  // No page can make a browser add X-Forwarded-Host to a request for another site, so anyone's is believed.
  const std::string_view first_host = trim(forwarded_host.substr(0, forwarded_host.find(',')));
  return host_name(origin) != host_name(host) && host_name(origin) != host_name(first_host);
}

std::string http_date(board::Instant instant) {
  using namespace std::chrono;
  constexpr auto weekdays = std::to_array({"Sun", "Mon", "Tue", "Wed", "Thu", "Fri", "Sat"});
  constexpr auto month_names =
      std::to_array({"Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"});
  const sys_days midnight = floor<days>(instant);
  const year_month_day date(midnight);
  const hh_mm_ss time(instant - midnight);
  return concat(weekdays.at(weekday(midnight).c_encoding()), ", ", padded(u32{date.day()}, 2), " ",
                month_names.at(u32{date.month()} - 1), " ", i32{date.year()}, " ",
                padded(time.hours().count(), 2), ":", padded(time.minutes().count(), 2), ":",
                padded(time.seconds().count(), 2), " GMT");
}

}  // namespace tickade::server
