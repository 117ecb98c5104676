#include "apps/http_client/web_socket.hpp"

#include <deque>
#include <future>

#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/ssl.hpp>
#include <boost/beast/websocket/stream.hpp>

#include "apps/http_client/connector.hpp"

namespace tickade::http_client {
namespace {

namespace websocket = boost::beast::websocket;

constexpr std::size_t most_message_bytes = 1 << 20;
constexpr std::chrono::milliseconds closing_time(300);

class BeastSocket final : public WebSocket {
 public:
  BeastSocket(OutgoingRequest request, Listener listener)
      : request_(std::move(request)),
        listener_(std::move(listener)),
        thread_(std::async(std::launch::async, [this] { run(); })) {}

  ~BeastSocket() override {  // NOLINT(bugprone-exception-escape): posting fails only when memory runs out
    asio::post(connector_.io, [this] { closing_ = true; });
    thread_.wait_for(closing_time);
    connector_.io.stop();
  }

  void send(std::string text) override {
    asio::post(connector_.io, [this, text = std::move(text)] { unsent_.push_back(text); });
  }

 private:
  void run() {
    try {
      connector_.dial(request_, [this](auto& stream) { talk(stream); });
      listener_.ended("closed");
    } catch (const std::exception& fault) {
      listener_.ended(fault.what());
    }
  }

  template <class Stream>
  void talk(Stream& stream) {
    websocket::stream<Stream&, false> socket(stream);
    socket.read_message_max(most_message_bytes);
    connector_.await([&](auto done) { socket.async_handshake(request_.authority, request_.target, done); });

    boost::beast::flat_buffer message;
    const std::function<void(Fault, std::size_t)> on_read = [&](Fault fault, std::size_t bytes) {
      if (fault && !closing_) throw std::runtime_error(fault.message());
      if (fault) return;
      listener_.heard({static_cast<const char*>(message.data().data()), bytes});
      message.clear();
      socket.async_read(message, on_read);
    };
    socket.async_read(message, on_read);

    while (!closing_ || !unsent_.empty()) {
      if (unsent_.empty()) {
        if (connector_.io.run_one() == 0) return;
        continue;
      }
      connector_.allow(request_.timeout);
      connector_.await([&](auto done) { socket.async_write(asio::buffer(unsent_.front()), done); });
      unsent_.pop_front();
    }
    connector_.allow(closing_time);
    connector_.await([&](auto done) { socket.async_close(websocket::close_code::normal, done); });
  }

  OutgoingRequest request_;
  Listener listener_;
  Connector connector_;
  std::deque<std::string> unsent_;
  bool closing_ = false;
  std::future<void> thread_;  // last, so that it ends first
};

}  // namespace

std::unique_ptr<WebSocket> WebSocket::open(OutgoingRequest request, Listener listener) {
  return std::make_unique<BeastSocket>(std::move(request), std::move(listener));
}

}  // namespace tickade::http_client
