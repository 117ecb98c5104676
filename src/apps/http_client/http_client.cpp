#include "apps/http_client/http_client.hpp"

// Boost 1.81's Asio uses std::exchange without including it.
#include <utility>

#include <boost/asio/connect.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl.hpp>
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/http.hpp>

#include "engine/base/text.hpp"

namespace tickade::http_client {
namespace {

namespace asio = boost::asio;
namespace http = boost::beast::http;
using Tcp = asio::ip::tcp;
using Fault = boost::system::error_code;

constexpr u64 most_reply_bytes = 64 << 20;  // a player's export holds all their replays

// Asio's blocking calls have no time-out, so each step is started, then run until it ends or time is up.
class Exchange {
 public:
  explicit Exchange(const Request& request) : request_(request) {}

  Response run() {
    Tcp::resolver resolver(io_);
    Tcp::resolver::results_type addresses;
    await([&](auto done) {
      resolver.async_resolve(request_.host, concat(request_.port),
                             [&addresses, done](Fault fault, auto found) {
                               addresses = std::move(found);
                               done(fault);
                             });
    });
    Tcp::socket socket(io_);
    await([&](auto done) { asio::async_connect(socket, addresses, done); });
    return request_.secure ? talk_securely(socket) : talk(socket);
  }

 private:
  void await(auto start) {
    std::optional<Fault> outcome;
    start([&outcome](Fault fault, const auto&...) { outcome = fault; });
    io_.restart();
    io_.run_until(deadline_);
    if (!outcome) throw std::runtime_error("no answer in time");
    if (*outcome) throw std::runtime_error(outcome->message());
  }

  Response talk_securely(Tcp::socket& socket) {
    asio::ssl::context context(asio::ssl::context::tls_client);
    context.set_default_verify_paths();
    context.set_verify_mode(asio::ssl::verify_peer);
    asio::ssl::stream<Tcp::socket&> stream(socket, context);
    SSL* const tls = stream.native_handle();
    std::string name = request_.host;
    if (X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(tls), name.c_str()) != 1) {
      const bool named =
          SSL_set1_host(tls, name.c_str()) == 1 &&
          SSL_ctrl(tls, SSL_CTRL_SET_TLSEXT_HOSTNAME, TLSEXT_NAMETYPE_host_name, name.data()) == 1;
      if (!named) throw std::runtime_error("this name cannot be checked against a certificate");
    }
    try {
      await([&](auto done) { stream.async_handshake(asio::ssl::stream_base::client, done); });
    } catch (const std::runtime_error&) {
      const auto verdict = SSL_get_verify_result(tls);
      if (verdict == X509_V_OK) throw;
      throw std::runtime_error(
          concat("its certificate is not trusted: ", X509_verify_cert_error_string(verdict)));
    }
    return talk(stream);
  }

  Response talk(auto& stream) {
    http::request<http::string_body> message(http::string_to_verb(request_.method), request_.target, 11,
                                             request_.json);
    message.set(http::field::host, request_.authority);
    message.set(http::field::user_agent, "tickade");
    message.keep_alive(false);
    if (!request_.json.empty()) message.set(http::field::content_type, "application/json");
    if (!request_.bearer.empty()) message.set(http::field::authorization, "Bearer " + request_.bearer);
    message.prepare_payload();
    await([&](auto done) { http::async_write(stream, message, done); });

    boost::beast::flat_buffer buffer;
    http::response_parser<http::string_body> parser;
    parser.body_limit(most_reply_bytes);
    await([&](auto done) { http::async_read(stream, buffer, parser, done); });
    auto& reply = parser.get();
    return {static_cast<i32>(reply.result_int()), std::move(reply.body()),
            std::string(reply[http::field::location])};
  }

  const Request& request_;
  std::chrono::steady_clock::time_point deadline_ = std::chrono::steady_clock::now() + request_.timeout;
  asio::io_context io_;
};

}  // namespace

Result<Response> send(const Request& request) {
  try {
    return Exchange(request).run();
  } catch (const std::exception& fault) {
    return Error{fault.what()};
  }
}

}  // namespace tickade::http_client
