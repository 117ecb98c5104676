// One connection through libpq, for as long as it lasts. No error tells a password.
#pragma once

#include <map>

#include "board/store/database.hpp"

struct pg_conn;

namespace tickade::board {

class PostgresLink {
 public:
  static constexpr std::chrono::seconds usual_timeout{30};

  explicit PostgresLink(const std::string& url);

  // Once it is not, the server has undone any open transaction, and this is of no more use.
  bool alive() const;
  // The host has stopped taking writes, so it may be falling behind another. One that only reads gets no
  // error.
  bool demoted() const { return is_read_only() && !began_read_only_; }

  // How long the server may be silent before the link is given up.
  void set_timeout(Duration timeout) { timeout_ = timeout; }

  // Each statement is prepared once.
  void perform(std::string_view sql, std::span<const Argument> arguments, const Database::OnRow& on_row);
  // Any number of statements, in one trip.
  void script(const std::string& sql);

 private:
  bool is_read_only() const;
  const std::string& prepared(std::string_view sql, std::span<const Argument> arguments);
  // Reads all that the server says to what was just sent.
  void collect(i32 sent, const Database::OnRow& on_row);
  void await_result();
  [[noreturn]] void disconnect(const std::string& cause);

  std::unique_ptr<pg_conn, void (*)(pg_conn*)> connection_;
  bool began_read_only_ = false;
  Duration timeout_ = usual_timeout;
  std::map<std::string, std::string, std::less<>> statements_;  // their names
};

}  // namespace tickade::board
