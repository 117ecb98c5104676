// A real server on a free loopback port, on a thread of the test.
#pragma once

#include <thread>

#include <fcntl.h>

#include "apps/server/server.hpp"
#include "board/fixture.hpp"
#include "server/wire.hpp"

namespace tickade::server {

using namespace board;

// Whether it comes to hold, within a time that only a hang would exceed.
inline bool eventually(const std::function<bool()>& holds) {
  for (i32 turn = 0; turn < 6000; ++turn) {
    if (holds()) return true;
    std::this_thread::sleep_for(10ms);
  }
  return false;
}

inline std::string bearer(std::string_view token) { return concat("Authorization: Bearer ", token, "\r\n"); }

inline std::string joining(std::string name, std::string_view headers = {}, std::string_view prefix = {}) {
  return request_text("POST", concat(prefix, "/api/v1/players"), headers,
                      api::to_json(api::Naming{std::move(name)}));
}

class ServerTest : public BoardTest {
 protected:
  static constexpr std::string_view page = "<!doctype html><script type=module src=js/main.js></script>";

  ServerTest() {
    config.endpoint.port = 0;
    config.web = files;
    config.clock = [this] { return now + Duration(passed_ms); };
    options.limits_players = true;
  }

  ~ServerTest() override { stop(); }

  u16 port() {
    if (!server) {
      server = value_of(Server::listen(board(), config));
      thread = std::thread([this] { server->run(); });
    }
    return server->bound().port;
  }

  void stop() {
    if (!server) return;
    server->stop();
    thread.join();
    server.reset();
  }

  Answer fetch(std::string_view method, std::string_view target, std::string_view headers = {},
               std::string_view body = {}) {
    return Wire(port()).ask(request_text(method, target, headers, body));
  }

  const std::string script = concat("// ", std::string(5000, 'x'));
  const std::array<File, 3> files{
      {{"index.html", page}, {"js/main.js", script}, {"arcade.wasm", {"\0asm", 4}}}};
  Config config;
  std::atomic<i64> passed_ms = 0;
  std::unique_ptr<Server> server;
  std::thread thread;
};

}  // namespace tickade::server
