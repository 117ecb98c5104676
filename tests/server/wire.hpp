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

inline std::string upgrade_text(std::string_view code, std::string_view headers = {}) {
  return request_text("GET", concat("/api/v1/rooms/", code),
                      concat("Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
                             "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n",
                             headers));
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
  i32 descriptor() const { return socket_; }
  bool has_unread() const { return !unread_.empty(); }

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

  // Once the connection is a WebSocket. A mask of zeros leaves the text as it is.
  void send_frame(std::string_view text) const {
    const auto byte = [](std::size_t value) { return static_cast<char>(value & 0xFF); };
    const std::string length = text.size() < 126
                                   ? std::string{byte(0x80 | text.size())}
                                   : std::string{byte(0xFE), byte(text.size() >> 8), byte(text.size())};
    send(concat("\x81", length, std::string(4, '\0'), text));
  }

  // Empty once it has closed.
  std::string receive_frame() {
    const auto has = [&](std::size_t bytes) {
      while (unread_.size() < bytes && read_more()) continue;
      return unread_.size() >= bytes;
    };
    if (!has(2) || take(1) != "\x81") return "";
    std::size_t length = static_cast<u8>(take(1)[0]);
    if (length == 126 && has(2)) {
      const std::string wide = take(2);
      length = static_cast<u8>(wide[0]) << 8 | static_cast<u8>(wide[1]);
    }
    return has(length) ? take(length) : "";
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
