// A blocking client on loopback that can send any bytes, and so can be as wrong or as slow as a test needs.
#pragma once

#include <array>
#include <map>
#include <stdexcept>

#include <arpa/inet.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#include "engine/base/text.hpp"
#include "engine/protocol/api.hpp"

namespace tickade::server {

// Its status is 0 if the connection ended instead.
struct Answer : api::Reply {
  std::map<std::string, std::string> headers;  // in lower case
};

inline std::string request_text(std::string_view method, std::string_view target,
                                std::string_view headers = {}, std::string_view body = {}) {
  return concat(method, " ", target, " HTTP/1.1\r\nHost: localhost\r\n", headers,
                "Content-Length: ", body.size(), "\r\n\r\n", body);
}

class Wire {
 public:
  // `from` is any address of the loopback network.
  explicit Wire(u16 port, const char* from = "127.0.0.1")
      : Wire(socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0), Adopt{}) {
    const sockaddr_in here{AF_INET, 0, {inet_addr(from)}};
    require(bind(socket_, reinterpret_cast<const sockaddr*>(&here), sizeof here) == 0);
    dial(sockaddr_in{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}});
  }

  explicit Wire(const std::string& socket_file)
      : Wire(socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0), Adopt{}) {
    sockaddr_un there{AF_UNIX};
    socket_file.copy(there.sun_path, sizeof there.sun_path - 1);
    dial(there);
  }

  Wire(const Wire&) = delete;
  ~Wire() { close(socket_); }

  bool connected() const { return connected_; }

  void send(std::string_view bytes) const {
    while (!bytes.empty()) {
      const auto sent = ::send(socket_, bytes.data(), bytes.size(), MSG_NOSIGNAL);
      if (sent < 0) return;
      bytes.remove_prefix(sent);
    }
  }

  Answer receive(bool has_body = true) {
    Answer answer;
    while (unread_.find("\r\n\r\n") == std::string::npos) {
      if (!read_more()) return answer;
    }
    const std::string head = take(unread_.find("\r\n\r\n") + 4);
    answer.status = std::stoi(head.substr(9));
    for (const std::string_view line : split(head, '\n')) {
      answer.headers[lower(line.substr(0, line.find(':')))] = trim(line.substr(line.find(':') + 1));
    }
    if (!has_body || !answer.headers.contains("content-length")) return answer;
    const std::size_t length = std::stoul(answer.headers["content-length"]);
    while (unread_.size() < length) {
      if (!read_more()) return {};
    }
    answer.body = take(length);
    return answer;
  }

  Answer ask(std::string_view bytes) {
    send(bytes);
    return receive(!bytes.starts_with("HEAD"));
  }

 private:
  struct Adopt {};

  Wire(i32 descriptor, Adopt /*tag*/) : socket_(descriptor) {
    const timeval patience{60, 0};
    setsockopt(socket_, SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
  }

  void dial(const auto& there) {
    connected_ = connect(socket_, reinterpret_cast<const sockaddr*>(&there), sizeof there) == 0;
  }

  bool read_more() {
    std::array<char, 16384> bytes{};
    const auto got = recv(socket_, bytes.data(), bytes.size(), 0);
    if (got < 0 && errno == EAGAIN) throw std::runtime_error("the server neither answers nor hangs up");
    if (got > 0) unread_.append(bytes.data(), got);
    return got > 0;
  }

  std::string take(std::size_t length) {
    std::string part = unread_.substr(0, length);
    unread_.erase(0, length);
    return part;
  }

  i32 socket_;
  bool connected_ = false;
  std::string unread_;
};

}  // namespace tickade::server
