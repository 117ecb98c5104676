#include "board/store/postgres_link.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

#include <endian.h>
#include <libpq-fe.h>
#include <poll.h>

#include "engine/base/text.hpp"

namespace tickade::board {
namespace {

constexpr Oid bigint_type = 20;
constexpr Oid text_type = 25;

using UrlParts = std::unique_ptr<PQconninfoOption, decltype(&PQconninfoFree)>;

// Null for a bad one. libpq's own complaint would quote the password, and so would the host or the name
// that it makes of a password with a bare @ or /.
UrlParts parts_of_url(const std::string& url) {
  const bool has_scheme = url.starts_with("postgresql://") || url.starts_with("postgres://");
  const std::size_t at = url.rfind('@');
  const bool plain =
      at == std::string::npos || (at == url.find('@') && at < url.find('/', url.find("//") + 2));
  return {has_scheme && plain ? PQconninfoParse(url.c_str(), nullptr) : nullptr, PQconninfoFree};
}

// Without the server's address, since players may be shown it.
std::string brief_cause(std::string_view message) {
  message = message.substr(0, message.find('\n'));
  for (const std::string_view preamble : {" failed: ", "FATAL:  "}) {
    if (const std::size_t at = message.find(preamble); at != std::string_view::npos)
      message.remove_prefix(at + preamble.size());
  }
  return printable(message);
}

namespace sql_state {
constexpr std::string_view duplicate_key = "23505";
constexpr std::string_view read_only = "25006";
constexpr std::string_view deadlock = "40P01";
constexpr std::string_view data_corrupted = "XX001";
constexpr std::string_view index_corrupted = "XX002";
}  // namespace sql_state

std::string_view state_of(const PGresult* result) {
  const char* state = PQresultErrorField(result, PG_DIAG_SQLSTATE);
  return state ? state : "";
}

[[noreturn]] void throw_failure_in(const PGresult* result) {
  const char* message = PQresultErrorField(result, PG_DIAG_MESSAGE_PRIMARY);
  const std::string cause = message ? printable(message) : brief_cause(PQresultErrorMessage(result));
  const std::string_view state = state_of(result);
  if (state == sql_state::duplicate_key || state == sql_state::deadlock) throw Conflict(cause);
  if (state == sql_state::data_corrupted || state == sql_state::index_corrupted) throw Corruption(cause);
  throw StoreError(cause);
}

class PostgresRow final : public Row {
 public:
  PostgresRow(const PGresult* result, i32 row) : result_(result), row_(row) {}

 private:
  i64 next_number() override {
    const std::string_view text = next_text();
    i64 number = 0;
    std::from_chars(text.data(), text.data() + text.size(), number);
    return number;
  }

  std::string_view next_text() override {
    const i32 column = column_++;
    return {PQgetvalue(result_, row_, column), static_cast<std::size_t>(PQgetlength(result_, row_, column))};
  }

  const PGresult* result_;
  i32 row_;
  i32 column_ = 0;
};

bool has_failed(const PGresult* result) {
  return result != nullptr && PQresultStatus(result) == PGRES_FATAL_ERROR;
}

void hand_over_rows(const PGresult* result, const Database::OnRow& on_row) {
  for (i32 index = 0; on_row && index < PQntuples(result); ++index) {
    PostgresRow row(result, index);
    on_row(row);
  }
}

std::string key_of_read(std::string_view sql, std::span<const Argument> arguments) {
  std::string key(sql);
  for (const Argument& argument : arguments) {
    key += '\0';  // which no text in PostgreSQL can hold
    std::visit([&](auto value) { append(key, value); }, argument.value);
  }
  return key;
}

}  // namespace

std::string postgres_name(const std::string& url) {
  const UrlParts parts = parts_of_url(url);
  const auto part = [&](std::string_view keyword) {
    for (const PQconninfoOption* option = parts.get(); option && option->keyword; ++option) {
      if (option->keyword == keyword && option->val) return printable(option->val);
    }
    return std::string();
  };
  const std::string name = part("dbname");
  const std::string host = part("host");
  return concat("PostgreSQL", name.empty() ? "" : concat(" database '", name, "'"),
                host.empty() ? "" : " on " + host);
}

PostgresLink::PostgresLink(const std::string& url) : connection_(nullptr, PQfinish) {
  if (!parts_of_url(url)) {
    throw StoreError(
        "expected a URL such as postgresql://USER@HOST/NAME, with any @, / or % in its password written as "
        "%40, %2F or %25");
  }
  // The URL overrides what comes before it.
  const std::array<const char*, 8> keywords{
      "connect_timeout",           "tcp_user_timeout", "keepalives_idle", "keepalives_interval",
      "fallback_application_name", "dbname",           "client_encoding"};
  const std::array<const char*, 8> values{"5", "10000", "5", "2", "tickade", url.c_str(), "UTF8"};
  connection_.reset(PQconnectdbParams(keywords.data(), values.data(), 1));
  if (!alive()) disconnect(brief_cause(PQerrorMessage(connection_.get())));
  began_read_only_ = is_read_only();
  PQsetNoticeProcessor(
      connection_.get(), [](void* /*context*/, const char* /*notice*/) {}, nullptr);
  const char* encoding = PQparameterStatus(connection_.get(), "server_encoding");
  if (encoding && encoding != std::string_view("UTF8") && encoding != std::string_view("SQL_ASCII")) {
    disconnect(concat("names need a database whose encoding is UTF8, not ", encoding));
  }
}

bool PostgresLink::is_read_only() const {
  const char* setting = PQparameterStatus(connection_.get(), "default_transaction_read_only");
  return setting != nullptr && setting == std::string_view("on");
}

bool PostgresLink::alive() const { return PQstatus(connection_.get()) == CONNECTION_OK; }

void PostgresLink::perform(std::string_view sql, std::span<const Argument> arguments,
                           const Database::OnRow& on_row) {
  if (reading_ahead_) {
    add_to_queue(Role::read_ahead, sql, arguments);
    reads_.push_back({key_of_read(sql, arguments)});
  } else if (!reads_.empty() && reads_.front().key == key_of_read(sql, arguments)) {
    const Answer rows = std::move(reads_.front().rows);
    reads_.pop_front();
    hand_over_rows(rows.get(), on_row);
  } else {
    queue(sql, arguments);
    send_queue(on_row);
  }
}

void PostgresLink::queue(std::string_view sql, std::span<const Argument> arguments) {
  reads_.clear();
  add_to_queue(Role::plain, sql, arguments);
}

void PostgresLink::commit_soon() {
  if (!queue_.empty()) return perform("COMMIT", {}, nullptr);
  reads_.clear();
  add_to_queue(Role::commit, "COMMIT", {});
}

void PostgresLink::read_ahead(const Database::Work& reads) try {
  reads_.clear();
  reading_ahead_ = true;
  reads();
  reading_ahead_ = false;
  send_queue();
} catch (...) {
  reading_ahead_ = false;
  reads_.clear();
  throw;
}

void PostgresLink::add_to_queue(Role role, std::string_view sql, std::span<const Argument> arguments) {
  const std::string& name = prepared(sql, arguments);
  // In binary, which for text needs no terminator, and for a number is its bytes from the highest.
  std::vector<u64> numbers(arguments.size());
  std::vector<const char*> values(arguments.size());
  std::vector<i32> lengths(arguments.size(), sizeof(u64));
  const std::vector<i32> formats(arguments.size(), 1);
  for (std::size_t index = 0; index < arguments.size(); ++index) {
    if (const auto* text = std::get_if<std::string_view>(&arguments[index].value)) {
      values[index] = text->empty() ? "" : text->data();  // a null pointer would mean NULL
      lengths[index] = count_of(*text);
    } else {
      numbers[index] = htobe64(std::get<i64>(arguments[index].value));
      values[index] = reinterpret_cast<const char*>(&numbers[index]);
    }
  }
  check(PQenterPipelineMode(connection_.get()));
  check(PQsendQueryPrepared(connection_.get(), name.c_str(), count_of(arguments), values.data(),
                            lengths.data(), formats.data(), 0));
  queue_.push_back(role);
}

void PostgresLink::script(const std::string& sql) {
  reads_.clear();
  send_queue();
  check(PQsendQuery(connection_.get(), sql.c_str()));
  check(collect());
}

const std::string& PostgresLink::prepared(std::string_view sql, std::span<const Argument> arguments) {
  if (const auto known = statements_.find(sql); known != statements_.end()) return known->second;
  std::string text(sql);
  std::ranges::replace(text, '?', '$');
  std::vector<Oid> types(arguments.size());
  std::ranges::transform(arguments, types.begin(), [](const Argument& argument) {
    return std::holds_alternative<i64>(argument.value) ? bigint_type : text_type;
  });
  const std::string name = concat("s", statements_.size());
  send_queue();
  check(PQsendPrepare(connection_.get(), name.c_str(), text.c_str(), count_of(types), types.data()));
  check(collect());
  return statements_.emplace(sql, name).first->second;
}

// After a failure the server skips the rest.
void PostgresLink::send_queue(const Database::OnRow& on_row) {
  if (queue_.empty()) return;
  const std::vector<Role> roles = std::exchange(queue_, {});
  check(PQpipelineSync(connection_.get()));
  Answer failure(nullptr, PQclear);
  auto unanswered = std::ranges::find_if(reads_, [](const Read& read) { return !read.rows; });
  for (const Role& role : roles) {
    if (!alive()) break;
    const bool gives_rows = &role == &roles.back() && on_row && !failure;
    if (gives_rows) PQsetSingleRowMode(connection_.get());  // so that a whole table need not fit in memory
    Answer answer = gives_rows ? collect(on_row) : collect();
    if (failure) continue;
    if (has_failed(answer.get())) {
      failure = std::move(answer);
      if (role == Role::commit) connection_.reset();
    } else if (role == Role::read_ahead && unanswered != reads_.end()) {
      unanswered++->rows = std::move(answer);
    }
  }
  try {
    end_pipeline();
  } catch (const StoreError&) {
    if (!failure) throw;
  }
  check(failure);
}

// Outside a transaction, this is when the statement commits.
void PostgresLink::end_pipeline() {
  await_result();
  const Answer mark(PQgetResult(connection_.get()), PQclear);
  if (PQresultStatus(mark.get()) != PGRES_PIPELINE_SYNC)
    disconnect(brief_cause(PQerrorMessage(connection_.get())));
  check(PQexitPipelineMode(connection_.get()));
}

PostgresLink::Answer PostgresLink::collect(const Database::OnRow& on_row) {
  Answer answer(nullptr, PQclear);
  try {
    for (;;) {
      await_result();
      Answer result(PQgetResult(connection_.get()), PQclear);
      if (!result) break;
      hand_over_rows(result.get(), on_row);
      if (!has_failed(answer.get())) answer = std::move(result);
    }
  } catch (...) {
    connection_.reset();  // sooner than read the rest
    if (!has_failed(answer.get())) throw;
  }
  return answer;
}

void PostgresLink::check(i32 sent) {
  if (sent == 0) disconnect(brief_cause(PQerrorMessage(connection_.get())));
}

void PostgresLink::check(const Answer& answer) {
  if (!has_failed(answer.get())) return;
  // After a failover another of the URL's hosts takes the writes, and only a new connection can find it.
  if (state_of(answer.get()) == sql_state::read_only) connection_.reset();
  throw_failure_in(answer.get());
}

// libpq by itself would wait for ever for a server that has frozen.
void PostgresLink::await_result() {
  while (PQisBusy(connection_.get()) == 1) {
    pollfd socket{PQsocket(connection_.get()), POLLIN};
    if (poll(&socket, 1, static_cast<i32>(timeout_.count())) == 0) disconnect("it has stopped answering");
    if (PQconsumeInput(connection_.get()) == 0) disconnect(brief_cause(PQerrorMessage(connection_.get())));
  }
}

void PostgresLink::disconnect(const std::string& cause) {
  connection_.reset();
  throw StoreError(cause);
}

}  // namespace tickade::board
