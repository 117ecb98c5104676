#include "client/online/board_client.hpp"

namespace tickade {

void BoardClient::load(std::function<void()> then) {
  storage_.load(file("player.txt"), [this, then = std::move(then)](const KeyValueFile& stored) {
    token_ = stored.value("token");
    recovery_code_ = stored.value("recovery");
    then();
  });
}

void BoardClient::sign_in(const api::Credentials& credentials) {
  if (credentials.token.empty()) return;
  token_ = credentials.token;
  keep_recovery_code(credentials.recovery);
}

void BoardClient::sign_out() {
  token_.clear();
  keep_recovery_code("");
}

void BoardClient::keep_recovery_code(const std::string& code) {
  recovery_code_ = code;
  storage_.change(file("player.txt"), [token = token_, code](KeyValueFile& stored) {
    stored.set("token", token);
    stored.set("recovery", code);
  });
}

}  // namespace tickade
