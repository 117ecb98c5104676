#include "engine/replay/input_log.hpp"

#include <algorithm>
#include <optional>

#include "engine/base/text.hpp"

namespace tickade {
namespace {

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

  Error error() const {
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

Result<InputLog> InputLog::parse(std::string_view text, i32 players, i32 first_line) {
  InputLog log;
  TokenReader tokens(text, players, first_line);
  while (tokens.at_token()) {
    const auto stretch = tokens.read();
    if (!stretch) return tokens.error();
    log.append(stretch->masks, stretch->ticks);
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

void InputLog::play(Run& run) const {
  for (const Stretch& stretch : stretches_) run.step(stretch.masks, stretch.ticks);
}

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
