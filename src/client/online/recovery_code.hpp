// The recovery code for a page to show. Another device can replace it at any time, so it is shown only while
// the board keeps saying that it is current.
#pragma once

#include <memory>

#include "client/online/board_client.hpp"

namespace tickade {

class RecoveryCode {
 public:
  explicit RecoveryCode(BoardClient& board) : board_(board) {}

  void advance(Micros elapsed);
  // For a page that has been covered, and so has not been asking.
  void doubt();

  // Empty if this device has none, or the board has not confirmed it.
  std::string text() const;
  // Why the board has not.
  const api::Failure& failure() const { return check_->failure; }

 private:
  // Shared with a request on its way, which may outlive the page.
  struct Check {
    std::string confirmed;
    api::Failure failure;
    bool asking = false;
  };

  BoardClient& board_;
  std::shared_ptr<Check> check_ = std::make_shared<Check>();
  std::string asked_;
  Micros since_asked_ = 0;
};

}  // namespace tickade
