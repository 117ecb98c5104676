#include "client/online/recovery_code.hpp"

namespace tickade {

void RecoveryCode::advance(Micros elapsed) {
  constexpr Micros ask_every = 5 * second;
  since_asked_ += elapsed;
  const std::string code = board_.stored_code();
  if (!board_.signed_in() || code.empty() || check_->asking) return;
  if (code == asked_ && since_asked_ < ask_every) return;
  asked_ = code;
  since_asked_ = 0;
  check_->asking = true;
  board_.send(board_api::check_recovery_code({.code = code}),
              [&board = board_, check = check_, code](const ApiResult<api::CodeCheck>& result) {
                // A board from before this check cannot say, and hiding the code for ever would be worse.
                const bool current =
                    result.message ? result.message->current : result.failure.error == api::error::not_found;
                *check = current ? Check{.confirmed = code} : Check{.failure = result.failure};
                if (result.message && !current) board.drop_code(code);
              });
}

void RecoveryCode::doubt() {
  check_ = std::make_shared<Check>();
  asked_.clear();
}

std::string RecoveryCode::text() const {
  return board_.signed_in() && check_->confirmed == board_.stored_code() ? check_->confirmed : "";
}

}  // namespace tickade
