// The player's line to the board: who they are there, and calls with typed replies.
#pragma once

#include <functional>

#include "client/io/storage.hpp"

namespace tickade {

// A message, or why there is none.
template <class Message>
struct Response {
  std::optional<Message> message;
  i32 status = 0;
  api::Failure failure;

  // The same request may work later.
  bool is_passing_fault() const {
    return !message && (status < 400 || status >= 500 || status == 408 || status == 429);
  }
};

class BoardLink {
 public:
  // `folder` keeps this board's files apart from another's.
  BoardLink(Outbox& outbox, Storage& storage, std::string folder)
      : outbox_(outbox), storage_(storage), folder_(std::move(folder)) {}

  void load(std::function<void()> then);
  std::string file(std::string_view name) const { return concat(folder_, "/", name); }

  bool signed_in() const { return !token_.empty(); }
  void sign_in(const api::Credentials& credentials);
  void sign_out();
  // Empty on a device that was linked: only the one that asked for the code has it.
  const std::string& recovery_code() const { return recovery_code_; }
  void keep_recovery_code(const std::string& code);
  // The stored token stays until another replaces it, in case the board was only having a bad day.
  void forget_token() { token_.clear(); }

  // With std::string as the message, the reply's body comes as it is.
  template <class Message>
  void call(std::string method, std::string path, std::string body,
            std::function<void(const Response<Message>&)> then) {
    outbox_.send(api::Request{std::move(method), std::move(path), token_, std::move(body)},
                 [then = std::move(then)](const IoReply& reply) {
                   Response<Message> response{.status = reply.status};
                   if (!reply.ok()) {
                     response.failure = failure_in(reply);
                   } else if constexpr (std::same_as<Message, std::string>) {
                     response.message = reply.body;
                   } else if (auto message = api::from_json<Message>(reply.body)) {
                     response.message = *std::move(message);
                   } else {
                     response.failure.message = message.error().cause;
                   }
                   then(response);
                 });
  }

 private:
  static api::Failure failure_in(const IoReply& reply);

  Outbox& outbox_;
  Storage& storage_;
  std::string folder_;
  std::string token_;
  std::string recovery_code_;
};

}  // namespace tickade
