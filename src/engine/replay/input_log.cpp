#include "engine/replay/input_log.hpp"

#include <algorithm>
#include <optional>

#include "engine/base/text.hpp"

namespace tickade {
namespace {

constexpr std::size_t usual_token_bytes = 3;

// Reads tokens in one pass, since this is much of the time that verifying takes.
class TokenReader {
 public:
  TokenReader(std::string_view text, i32 players, i32 first_line)
      : text_(text), players_(players), first_line_(first_line) {}

  bool at_token() {
    while (is_space(peek())) ++at_;
    token_ = at_;
    return at_ < text_.size();
  }

  // Call it just after a token. Nearly every next one is a space away, and as short as `8` or `0*23`. This
  // reads such a one without a loop. For any other it gives no ticks, and stays where it is.
  Stretch read_short() {
    constexpr std::size_t longest = 6;  // with a space on each side
    if (players_ != 1 || text_.size() - at_ < longest) return {};
    const char* token = text_.data() + at_ + 1;
    const auto accept = [&](i32 length, i32 ticks) {
      at_ += length + 1;
      return Stretch{static_cast<Mask>(token[0] - '0'), ticks};
    };
    if (!is_digit(token[0])) return {};
    if (is_space(token[1])) return accept(1, 1);
    if (token[1] != '*' || token[2] == '0' || !is_digit(token[2])) return {};
    // By arithmetic, since the processor cannot guess whether a second digit comes.
    const i32 second = is_digit(token[3]) ? 1 : 0;
    if (!is_space(token[3 + second])) return {};
    return accept(3 + second, (token[2] - '0') * (1 + 9 * second) + (token[3] - '0') * second);
  }

  std::optional<Stretch> read() {
    Stretch stretch{.ticks = 1};
    for (i32 player = 0; player < players_; ++player) {
      if (player > 0 && !take(',')) return refuse(Fault::players);
      const i64 mask = number();
      if (mask < 0) return refuse(Fault::syntax);
      if (mask > button::all) return refuse(Fault::mask);
      stretch.masks.set(player, static_cast<Mask>(mask));
    }
    if (peek() == ',') return refuse(Fault::players);
    if (take('*')) {
      const i64 ticks = number();
      if (ticks < 0) return refuse(Fault::syntax);
      if (ticks == 0) return refuse(Fault::no_ticks);
      if (ticks == too_big) return refuse(Fault::too_long);
      stretch.ticks = static_cast<i32>(ticks);
    }
    if (at_ < text_.size() && !is_space(peek())) return refuse(Fault::syntax);
    return stretch;
  }

  [[gnu::noinline]] Error error() const {
    const std::string_view before = text_.substr(0, token_);
    const std::string_view rest = text_.substr(token_);
    const std::string_view token = rest.substr(0, std::ranges::find_if(rest, is_space) - rest.begin());
    return {concat("bad input ", quote(token), ": ", reason()),
            first_line_ + static_cast<i32>(std::ranges::count(before, '\n')),
            static_cast<i32>(token_ - before.rfind('\n'))};
  }

 private:
  enum class Fault : u8 { syntax, mask, players, no_ticks, too_long };

  static constexpr i64 too_big = 10'000'000;

  char peek() const { return at_ < text_.size() ? text_[at_] : '\0'; }

  bool take(char wanted) {
    const bool found = peek() == wanted;
    at_ += found ? 1 : 0;
    return found;
  }

  // -1 if there is none.
  i64 number() {
    if (!is_digit(peek())) return -1;
    i64 value = 0;
    for (; is_digit(peek()); ++at_) value = std::min(value * 10 + (peek() - '0'), too_big);
    return value;
  }

  std::nullopt_t refuse(Fault fault) {
    fault_ = fault;
    return std::nullopt;
  }

  std::string reason() const {
    switch (fault_) {
      case Fault::mask:
        return "a mask is from 0 to 31 (up 1, down 2, left 4, right 8, A 16)";
      case Fault::players:
        return players_ == 1
                   ? "this run has one player, so give one mask, with no comma"
                   : concat("this run has ", players_, " players, so give as many masks, with commas");
      case Fault::no_ticks:
        return "the number of ticks must be at least 1";
      case Fault::too_long:
        return "that is too many ticks: a run lasts at most 60 minutes";
      case Fault::syntax:
        break;
    }
    return "expected MASK or MASK*TICKS, as in '0*12 8*24 2'";
  }

  std::string_view text_;
  i32 players_;
  i32 first_line_;
  std::size_t at_ = 0;
  std::size_t token_ = 0;
  Fault fault_ = Fault::syntax;
};

}  // namespace

[[gnu::flatten]] Result<InputLog> InputLog::parse(std::string_view text, i32 players, i32 first_line) {
  InputLog log;
  log.stretches_.reserve(std::min<std::size_t>(text.size() / usual_token_bytes, limits::run_ticks));
  TokenReader tokens(text, players, first_line);
  while (tokens.at_token()) {
    const auto stretch = tokens.read();
    if (!stretch) return TokenReader(tokens).error();  // of a copy, so that the reader can stay in registers
    log.append(stretch->masks, stretch->ticks);
    for (Stretch next; (next = tokens.read_short()).ticks > 0;) log.append(next.masks, next.ticks);
  }
  return log;
}

void InputLog::append(Masks masks, i32 ticks) {
  ticks = std::min(ticks, limits::run_ticks - ticks_);
  if (ticks <= 0) return;
  ticks_ += ticks;
  if (!stretches_.empty() && stretches_.back().masks == masks) {
    stretches_.back().ticks += ticks;
  } else {
    stretches_.push_back({masks, ticks});
  }
}

void InputLog::append(const InputLog& more) {
  for (const Stretch& stretch : more.stretches_) append(stretch.masks, stretch.ticks);
}

InputLog InputLog::slice(i32 from, i32 to) const {
  InputLog part;
  i32 start = 0;
  for (const Stretch& stretch : stretches_) {
    if (start >= to) break;
    const i32 end = start + stretch.ticks;
    if (end > from) part.append(stretch.masks, std::min(end, to) - std::max(start, from));
    start = end;
  }
  return part;
}

void InputLog::play(Run& run) const { run.step_through(stretches_); }

std::string InputLog::text(i32 players, i32 width) const {
  std::string text;
  std::size_t line_start = 0;
  for (const Stretch& stretch : stretches_) {
    const std::size_t gap = text.size();
    if (gap > 0) text += ' ';
    for (i32 player = 0; player < players; ++player) {
      if (player > 0) text += ',';
      tickade::append(text, stretch.masks[player]);
    }
    if (stretch.ticks > 1) tickade::append(text += '*', stretch.ticks);

    if (width > 0 && gap > 0 && static_cast<i32>(text.size() - line_start) > width) {
      text[gap] = '\n';
      line_start = gap + 1;
    }
  }
  return text;
}

}  // namespace tickade
