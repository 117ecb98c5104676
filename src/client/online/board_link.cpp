#include "client/online/board_link.hpp"

namespace tickade {

void BoardLink::load(std::function<void()> then) {
  storage_.load(file("player.txt"), [this, then = std::move(then)](const KeyValueFile& sheet) {
    token_ = sheet.value("token");
    recovery_code_ = sheet.value("recovery");
    then();
  });
}

void BoardLink::sign_in(const api::Credentials& credentials) {
  if (credentials.token.empty()) return;
  token_ = credentials.token;
  keep_recovery_code(credentials.recovery);
}

void BoardLink::sign_out() {
  token_.clear();
  keep_recovery_code("");
}

void BoardLink::keep_recovery_code(const std::string& code) {
  recovery_code_ = code;
  storage_.change(file("player.txt"), [token = token_, code](KeyValueFile& sheet) {
    sheet.set("token", token);
    sheet.set("recovery", code);
  });
}

api::Failure BoardLink::failure_in(const IoReply& reply) {
  if (reply.status == io::failed) return {"", reply.body};
  auto failure = api::from_json<api::Failure>(reply.body);
  return failure ? *std::move(failure) : api::Failure{"", concat("HTTP ", reply.status)};
}

}  // namespace tickade
