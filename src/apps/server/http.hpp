// Requests and responses, without the library that reads them: it is slow to compile.
#pragma once

#include <string>
#include <string_view>

#include "board/instant.hpp"
#include "engine/base/ints.hpp"

namespace tickade::server {

// Its views are good until it has been answered.
struct HttpRequest {
  std::string_view peer;  // the address at the other end of the socket
  std::string_view method;
  std::string_view target;
  std::string_view authorization;
  std::string_view cookies;
  std::string_view accept_encoding;
  std::string_view if_none_match;
  std::string_view fetch_site;
  std::string_view origin;
  std::string_view host;
  std::string_view forwarded_host;
  std::string_view forwarded_proto;
  std::string_view forwarded_prefix;
  std::string forwarded_for;  // all such headers, joined with commas
  std::string body;
  bool asks_for_web_socket = false;

  std::string_view path() const;
  // A target may be a whole URL, as in `GET http://host/path`. This moves the host to its own field.
  void split_absolute_target();
  // Whether a browser sent it for a page of another site.
  bool is_cross_site() const;
};

struct HttpResponse {
  i32 status = 200;
  std::string headers;  // whole lines, but for those about the date, the length and the connection
  std::string body;

  void add(std::string_view name, std::string_view value) {
    headers.append(name).append(": ").append(value).append("\r\n");
  }
};

// "Mon, 02 Mar 2026 09:00:00 GMT"
std::string http_date(board::Instant instant);

}  // namespace tickade::server
