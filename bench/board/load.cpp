#include "load.hpp"

#include <algorithm>
#include <array>
#include <queue>
#include <system_error>

#include <arpa/inet.h>
#include <sys/epoll.h>
#include <sys/socket.h>
#include <unistd.h>

#include "engine/base/text.hpp"

namespace tickade::bench {
namespace {

auto or_errno(auto result, const char* what) {
  if (result < 0) throw std::system_error(errno, std::generic_category(), what);
  return result;
}

// Once the whole reply is there.
std::optional<std::string_view> body_of(std::string_view reply) {
  constexpr std::string_view length_header = "Content-Length: ";
  const std::size_t head = reply.find("\r\n\r\n");
  if (head == std::string_view::npos) return std::nullopt;
  const std::string_view length = reply.substr(reply.find(length_header) + length_header.size());
  const std::string_view body = reply.substr(head + 4);
  if (count_of(body) < parse_whole(length.substr(0, length.find('\r')))) return std::nullopt;
  if (!reply.starts_with("HTTP/1.1 2")) throw std::runtime_error(concat("refused: ", body));
  return body;
}

class Generator {
 public:
  Generator(u16 port, i32 connections, const Script& script) : script_(script), clients_(connections) {
    const sockaddr_in server{AF_INET, htons(port), {htonl(INADDR_LOOPBACK)}};
    for (i32 index = 0; index < connections; ++index) {
      const i32 made = clients_[index].socket = or_errno(socket(AF_INET, SOCK_STREAM, 0), "socket");
      or_errno(connect(made, reinterpret_cast<const sockaddr*>(&server), sizeof server), "connect");
      epoll_event event{EPOLLIN, {.fd = index}};
      or_errno(epoll_ctl(poller_, EPOLL_CTL_ADD, made, &event), "epoll_ctl");
    }
  }

  ~Generator() {
    for (const Client& client : clients_) close(client.socket);
    close(poller_);
  }

  Measure run() {
    const auto start = Steady::now();
    for (i32 index = 0; index < count_of(clients_); ++index) plan(index, "");
    std::array<epoll_event, 256> events{};
    while (ended_ < count_of(clients_)) {
      if (Steady::now() > start + std::chrono::minutes(30))
        throw std::runtime_error("the load has run too long");
      for (; !planned_.empty() && planned_.top().first <= Steady::now(); planned_.pop()) {
        const Client& client = clients_[planned_.top().second];
        or_errno(send(client.socket, client.shot.bytes.data(), client.shot.bytes.size(), MSG_NOSIGNAL),
                 "send");
      }
      const i32 ready = epoll_wait(poller_, events.data(), count_of(events), 1);
      for (i32 index = 0; index < ready; ++index) hear(events[index].data.fd);
    }
    measure_.seconds = std::chrono::duration<double>(Steady::now() - start).count();
    std::ranges::sort(measure_.latencies_ms);
    return std::move(measure_);
  }

 private:
  struct Client {
    i32 socket = -1;
    Shot shot;
    std::string reply;
  };
  using Planned = std::pair<Steady::time_point, i32>;

  void plan(i32 index, std::string_view reply) {
    if (auto shot = script_(index, reply)) {
      planned_.emplace(shot->due, index);
      clients_[index].shot = *std::move(shot);
    } else {
      epoll_ctl(poller_, EPOLL_CTL_DEL, clients_[index].socket, nullptr);
      ++ended_;
    }
  }

  void hear(i32 index) {
    Client& client = clients_[index];
    const auto got = or_errno(recv(client.socket, bytes_.data(), bytes_.size(), 0), "recv");
    if (got == 0) throw std::runtime_error("the server hung up");
    const auto body = body_of(client.reply.append(bytes_.data(), got));
    if (!body) return;
    measure_.latencies_ms.push_back(
        std::chrono::duration<double, std::milli>(Steady::now() - client.shot.due).count());
    plan(index, *body);
    client.reply.clear();
  }

  const Script& script_;
  i32 poller_ = or_errno(epoll_create1(0), "epoll_create1");
  std::vector<Client> clients_;
  std::priority_queue<Planned, std::vector<Planned>, std::greater<>> planned_;
  std::array<char, 16384> bytes_{};
  i32 ended_ = 0;
  Measure measure_;
};

}  // namespace

Measure drive(u16 port, i32 connections, const Script& script) {
  return Generator(port, connections, script).run();
}

std::string http_bytes(const api::Request& request) {
  return concat(request.method, " ", api::root, request.path, " HTTP/1.1\r\nHost: localhost\r\n",
                request.token.empty() ? "" : concat("Authorization: Bearer ", request.token, "\r\n"),
                "Content-Length: ", request.body.size(), "\r\n\r\n", request.body);
}

}  // namespace tickade::bench
