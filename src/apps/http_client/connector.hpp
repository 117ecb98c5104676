// Opens a connection, plain or over TLS, and waits for what is done on it. It throws what goes wrong.
#pragma once

// Boost 1.81's Asio uses std::exchange without including it.
#include <utility>

#include <boost/asio/connect.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl.hpp>

#include "apps/http_client/http_client.hpp"
#include "engine/base/text.hpp"

namespace tickade::http_client {

namespace asio = boost::asio;
using Tcp = asio::ip::tcp;
using Fault = boost::system::error_code;

class Connector {
 public:
  asio::io_context io;

  // From now, for all that follows.
  void allow(std::chrono::milliseconds time) { deadline_ = std::chrono::steady_clock::now() + time; }

  // Asio's blocking calls have no time-out, so each step is started, then run until it ends or time is up.
  void await(auto start) {
    std::optional<Fault> outcome;
    start([&outcome](Fault fault, const auto&...) { outcome = fault; });
    while (!outcome) {
      if (io.run_one_until(deadline_) == 0) throw std::runtime_error("no answer in time");
    }
    if (*outcome) throw std::runtime_error(outcome->message());
  }

  // Gives what `talk` makes of the stream.
  auto dial(const OutgoingRequest& request, auto talk) {
    allow(request.timeout);
    Tcp::resolver resolver(io);
    Tcp::resolver::results_type addresses;
    await([&](auto done) {
      resolver.async_resolve(request.host, concat(request.port), [&addresses, done](Fault fault, auto found) {
        addresses = std::move(found);
        done(fault);
      });
    });
    Tcp::socket socket(io);
    await([&](auto done) { asio::async_connect(socket, addresses, done); });
    socket.set_option(Tcp::no_delay(true));
    if (!request.secure) return talk(socket);

    asio::ssl::context context(asio::ssl::context::tls_client);
    context.set_default_verify_paths();
    context.set_verify_mode(asio::ssl::verify_peer);
    asio::ssl::stream<Tcp::socket&> stream(socket, context);
    shake_hands(stream, request.host);
    return talk(stream);
  }

 private:
  void shake_hands(asio::ssl::stream<Tcp::socket&>& stream, std::string name) {
    SSL* const tls = stream.native_handle();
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
  }

  asio::executor_work_guard<asio::io_context::executor_type> never_idle_{io.get_executor()};
  std::chrono::steady_clock::time_point deadline_;
};

}  // namespace tickade::http_client
