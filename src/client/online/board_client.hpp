// Who the player is on the board, and the sending of calls in their name.
#pragma once

#include <functional>

#include "client/io/storage.hpp"
#include "client/online/board_api.hpp"

namespace tickade {

class BoardClient {
 public:
  // `folder` keeps this board's files apart from another's.
  BoardClient(Outbox& outbox, Storage& storage, std::string folder)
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

  template <class Message>
  void send(ApiCall<Message> call, typename ApiCall<Message>::Then then) const {
    call.request.token = token_;
    outbox_.send(std::move(call.request),
                 [then = std::move(then)](const IoReply& reply) { then(ApiCall<Message>::read(reply)); });
  }

 private:
  Outbox& outbox_;
  Storage& storage_;
  std::string folder_;
  std::string token_;
  std::string recovery_code_;
};

}  // namespace tickade
