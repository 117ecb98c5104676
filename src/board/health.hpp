// Whether the board can take a try, as all its workers have found it.
#pragma once

#include <mutex>
#include <optional>
#include <string>

namespace tickade::board {

class Health {
 public:
  struct Fault {
    std::string cause;
    bool is_damage = false;  // which a write elsewhere in the database does not disprove
  };

  std::optional<Fault> fault() const {
    const std::scoped_lock lock(mutex_);
    return fault_;
  }

  void fail(Fault fault) {
    const std::scoped_lock lock(mutex_);
    if (!fault_ || !fault_->is_damage) fault_ = std::move(fault);
  }

  void recover() {
    const std::scoped_lock lock(mutex_);
    if (fault_ && !fault_->is_damage) fault_.reset();
  }

 private:
  mutable std::mutex mutex_;
  std::optional<Fault> fault_;
};

}  // namespace tickade::board
