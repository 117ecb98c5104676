// One connection through libpq, for as long as it lasts. No error tells a password.
#pragma once

#include <deque>
#include <map>
#include <vector>

#include "board/store/database.hpp"

struct pg_conn;
struct pg_result;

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
  // Saves a trip: the statement goes with the next that is not queued, and its failure is thrown from there.
  void queue(std::string_view sql, std::span<const Argument> arguments = {});
  // Likewise, unless the queue holds something that may yet fail. If a queued commit fails, the link ends.
  void commit_soon();
  // See Database::read_ahead.
  void read_ahead(const Database::Work& reads);
  // Any number of statements, in one trip.
  void script(const std::string& sql);

 private:
  using Answer = std::unique_ptr<pg_result, void (*)(pg_result*)>;

  enum class Role : u8 { plain, commit, read_ahead };

  struct Read {
    std::string key;  // its statement and arguments
    Answer rows{nullptr, nullptr};
  };

  bool is_read_only() const;
  const std::string& prepared(std::string_view sql, std::span<const Argument> arguments);
  void add_to_queue(Role role, std::string_view sql, std::span<const Argument> arguments);
  // Sends the queue and awaits it. `on_row` gets the rows of its last statement.
  void send_queue(const Database::OnRow& on_row = nullptr);
  void end_pipeline();
  // Reads all that the server says to the next statement. Gives its failure, or else its last result.
  Answer collect(const Database::OnRow& on_row = nullptr);
  void check(i32 sent);
  void check(const Answer& answer);
  void await_result();
  [[noreturn]] void disconnect(const std::string& cause);

  std::unique_ptr<pg_conn, void (*)(pg_conn*)> connection_;
  bool began_read_only_ = false;
  std::vector<Role> queue_;  // while it holds any, libpq is in pipeline mode
  bool reading_ahead_ = false;
  std::deque<Read> reads_;  // those made ahead, in order
  Duration timeout_ = usual_timeout;
  std::map<std::string, std::string, std::less<>> statements_;  // their names
};

}  // namespace tickade::board
