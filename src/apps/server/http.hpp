// Requests and responses, without the library that reads them: it is slow to compile.
#pragma once

#include <string>
#include <string_view>

#include "engine/base/ints.hpp"

namespace tickade::server {

// Its views are good until it has been answered.
struct HttpRequest {
  std::string_view peer;  // the address at the other end of the socket
  std::string_view method;
  std::string_view target;
  std::string_view authorization;
  std::string_view accept_encoding;
  std::string_view if_none_match;
  std::string_view fetch_site;
  std::string_view origin;
  std::string_view host;
  std::string_view forwarded_proto;
  std::string_view forwarded_prefix;
  std::string forwarded_for;  // all such headers, joined with commas
  std::string body;
  bool asks_for_web_socket = false;

  std::string_view path() const { return target.substr(0, target.find('?')); }
};

struct HttpResponse {
  i32 status = 200;
  std::string headers;  // whole lines, but for those about the length and the connection
  std::string body;

  void add(std::string_view name, std::string_view value) {
    headers.append(name).append(": ").append(value).append("\r\n");
  }
};

}  // namespace tickade::server
