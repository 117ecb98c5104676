#include "apps/cli/command.hpp"

#include "apps/typeset/text.hpp"

namespace tickade::cli {

std::span<const std::string> Arguments::all(std::string_view name) const {
  const auto found = given_.find(name);
  if (found == given_.end()) return {};
  return found->second;
}

std::optional<std::string> Arguments::text(std::string_view name) const {
  if (!has(name)) return std::nullopt;
  return all(name).back();
}

std::optional<i64> Arguments::number(std::string_view name, i64 least, i64 most) const {
  const auto typed = text(name);
  if (!typed) return std::nullopt;
  const auto value = parse_whole(*typed);
  if (value && *value >= least && *value <= most) return value;
  const std::string range =
      least == most ? concat(least) : concat("a whole number from ", least, " to ", most);
  throw Failure(concat(name, " must be ", range, ", not ", quote(*typed)));
}

std::string Invocation::say(std::string_view key, Blanks blanks) const {
  const std::string phrase = phrases.say(key, language);
  return fill_blanks(arguments.has("--ascii") ? typeset::in_ascii(phrase) : phrase, blanks);
}

std::string Invocation::title_of(const Game& game) const {
  return arguments.has("--ascii") ? typeset::in_ascii(game.title(language)) : game.title(language);
}

}  // namespace tickade::cli
