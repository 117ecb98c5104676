#include "apps/server/room_sockets.hpp"

#include <boost/beast/websocket/stream.hpp>

#include "board/players/secrets.hpp"
#include "board/rooms/connection.hpp"

namespace tickade::server {
namespace {

namespace websocket = boost::beast::websocket;
using WebSocket = websocket::stream<tcp::socket&, false>;

constexpr std::chrono::milliseconds room_beat(5);
// A hidden tab sends nothing, but its browser still answers the pings that come after half of the silence.
constexpr websocket::stream_base::timeout patience{std::chrono::seconds(2), std::chrono::seconds(40), true};
constexpr i32 kernel_buffer_bytes = 32 << 10;  // all that a guest who does not read can hold

Micros room_clock() {
  return std::chrono::duration_cast<std::chrono::microseconds>(Steady::now().time_since_epoch()).count();
}

net::awaitable<void> listen_to(WebSocket& socket, rooms::Connection& guest) {
  // One byte too many is enough for the guest to be told so.
  boost::beast::flat_buffer message(netplay::most_guest_message_bytes + 1);
  while (!guest.ended()) {
    Fault fault;
    co_await socket.async_read_some(message, message.max_size() - message.size(), noting(fault));
    if (fault) co_return guest.end(netplay::error::malformed, fault.message());
    if (!socket.is_message_done() && message.size() < message.max_size()) continue;
    guest.hear({static_cast<const char*>(message.data().data()), message.size()}, room_clock());
    message.clear();
  }
}

}  // namespace

RoomSockets::RoomSockets(net::io_context& context, const Config& config,
                         std::function<void(const netplay::Round&, i32)> on_desync)
    : config_(config),
      rooms_(*config.games, {board::random_number, std::move(on_desync)}),
      metronome_(context) {}

void RoomSockets::stop() {
  stopped_ = true;
  rooms_.dismiss_all(netplay::error::stopping, "the server is stopping");
}

// Only while there are rooms, so that an idle server sleeps.
net::awaitable<void> RoomSockets::keep_time() {
  while (!stopped_ && count() > 0) {
    metronome_.expires_after(room_beat);
    co_await metronome_.async_wait(net::use_awaitable);
    rooms_.advance(room_clock());
  }
  keeping_time_ = false;
}

net::awaitable<void> RoomSockets::serve(tcp::socket& socket, http::request<http::string_body> upgrade,
                                        std::string code, Steady::time_point& deadline) {
  const auto hello_by = deadline = Steady::now() + config_.transfer_timeout;
  Fault fault;
  socket.set_option(tcp::socket::send_buffer_size(kernel_buffer_bytes), fault);
  WebSocket stream(socket);
  stream.set_option(patience);
  stream.read_message_max(0);
  stream.auto_fragment(false);
  co_await stream.async_accept(upgrade, noting(fault));
  if (fault) co_return;

  Fault rung;
  net::steady_timer bell(socket.get_executor(), Steady::time_point::max());
  rooms::Connection guest(rooms_, std::move(code), [&bell] { bell.cancel(); });
  bool listening = true;
  net::co_spawn(socket.get_executor(), listen_to(stream, guest), [&](const std::exception_ptr& /*ignored*/) {
    listening = false;
    guest.end(netplay::error::malformed, "the message could not be read");
    bell.cancel();
  });

  while (!fault) {
    if (guest.admitted() && !std::exchange(keeping_time_, true))
      net::co_spawn(socket.get_executor(), keep_time(), net::detached);
    if (const auto text = guest.next(room_clock())) {
      deadline = Steady::now() + config_.transfer_timeout;
      co_await stream.async_write(net::buffer(*text), noting(fault));
    } else if (guest.ended()) {
      co_await stream.async_close(websocket::close_code::normal, noting(fault));
      break;
    } else {
      deadline = guest.admitted() ? Steady::time_point::max() : hello_by;
      co_await bell.async_wait(noting(rung));
    }
  }
  socket.close(fault);
  while (listening) co_await bell.async_wait(noting(rung));
}

}  // namespace tickade::server
