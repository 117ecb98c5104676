#include "board/rooms/connection.hpp"

#include "engine/base/text.hpp"

namespace tickade::rooms {
namespace {

namespace error = netplay::error;

// Well over a press a tick, and the seconds of them that a stall lets through at once.
constexpr Micros call_cost = 10 * millisecond;
constexpr Micros call_credit = 600 * call_cost;
constexpr i32 most_changes_at_once = 256;

Result<netplay::Call> parse_call(std::string_view text) {
  auto call = api::from_json<netplay::Call>(text);
  if (!call) return call;
  const std::array held{call->hello.has_value(),   call->ping.has_value(),  call->press.has_value(),
                        call->command.has_value(), call->watch.has_value(), call->desync.has_value(),
                        call->leave.has_value()};
  if (std::ranges::count(held, true) != 1) return Error{"a message holds exactly one call"};
  if (call->press && static_cast<Mask>(call->press->mask) > button::all) return Error{"a mask is 0 to 31"};
  return call;
}

}  // namespace

Connection::~Connection() {
  if (admitted()) room_->hang_up(*member_);
}

void Connection::end(std::string_view code, std::string message) {
  if (admitted()) room_->hang_up(*member_);
  if (!ended_) dismiss(code, std::move(message));
}

void Connection::dismiss(std::string_view code, std::string message) {
  member_ = nullptr;
  ended_ = true;
  bye_ = {std::string(code), std::move(message)};
  wake_();
}

void Connection::hear(std::string_view text, Micros now) {
  if (ended_) return;
  if (is_flood(now)) return end(error::flooding, "too many messages");
  if (text.size() > netplay::most_call_bytes)
    return end(error::too_large, concat("a message may be at most ", netplay::most_call_bytes, " bytes"));
  const auto call = parse_call(text);
  if (!call) return end(error::malformed, call.error().cause);
  if (call->hello.has_value() == admitted()) return end(error::out_of_turn, "hello comes first, and once");
  if (call->hello) return greet(*call->hello, now);
  member_->heard_at = now;
  if (const auto obeyed = obey(*call, now); !obeyed) end(error::out_of_turn, obeyed.error().cause);
}

bool Connection::is_flood(Micros now) {
  calls_paid_until_ = std::max(calls_paid_until_, now) + call_cost;
  return calls_paid_until_ - now > call_credit;
}

void Connection::greet(const netplay::Hello& hello, Micros now) {
  const auto name = board::Name::parse(hello.name);
  if (!name) return end(api::error::bad_name, name.error().cause);
  auto opened = rooms_.open(code_, hello, now);
  if (auto* refusal = std::get_if<api::Failure>(&opened)) return end(refusal->error, refusal->message);
  room_ = std::get<Room*>(opened);
  member_ = room_->admit(hello, *name, *this, now);
  if (!admitted()) end(error::full, "this room is full");
}

Result<> Connection::obey(const netplay::Call& call, Micros now) {
  if (call.press) return press(*call.press, now);
  if (call.command) return room_->command(*member_, *call.command, now);
  if (call.watch) room_->watch(*member_, *call.watch);
  if (call.ping) {
    ping_ = call.ping;
    wake_();
  }
  if (const Match* match = room_->match(); call.desync && match != nullptr && rooms_.options_.on_desync) {
    if (std::exchange(desync_round_, match->round().number) != match->round().number)
      rooms_.options_.on_desync(match->round(), *call.desync);
  }
  if (call.leave) {
    room_->leave(*member_, now);
    dismiss(error::left, "you have left the room");
  }
  return Done{};
}

Result<> Connection::press(const netplay::Press& press, Micros now) {
  if (press.tick < 1 || std::pair(press.round, press.tick) <= std::pair(last_press_.round, last_press_.tick))
    return Error{"presses come in the order of their ticks"};
  last_press_ = press;
  return room_->press(*member_, press, now);
}

std::optional<std::string> Connection::next(Micros now) {
  netplay::News news{.bye = std::exchange(bye_, std::nullopt)};
  if (admitted()) {
    if (std::exchange(version_, room_->version()) != room_->version()) news.room = room_->state_for(*member_);
    news.moves = next_moves();
    if (ping_) news.pong = {*std::exchange(ping_, std::nullopt), now};
  }
  if (!news.room && !news.moves && !news.pong && !news.bye) return std::nullopt;
  return api::to_json(std::move(news));
}

std::optional<netplay::Moves> Connection::next_moves() {
  const Match* match = room_->match();
  if (match == nullptr) return std::nullopt;
  if (std::exchange(round_, match->round().number) != match->round().number) changes_ = settled_ = 0;

  const auto& changes = match->changes();
  const i32 last = std::min(count_of(changes), changes_ + most_changes_at_once);
  netplay::Moves moves{round_, {changes.begin() + changes_, changes.begin() + last}};
  changes_ = last;
  if (changes_ == count_of(changes)) {
    moves.heard = last_press_.round == round_ ? last_press_.tick : 0;
    if (std::exchange(settled_, match->settlement().tick) != match->settlement().tick)
      moves.settled = match->settlement();
  }
  if (moves.changes.empty() && !moves.settled) return std::nullopt;
  return moves;
}

}  // namespace tickade::rooms
