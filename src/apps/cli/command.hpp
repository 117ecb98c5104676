// A command declares its options as data, and is handed what was typed for them.
#pragma once

#include <map>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "engine/base/text.hpp"
#include "engine/game/game.hpp"

namespace tickade::cli {

class Output;

enum class Status : u8 {
  done,
  failed,   // a bad file or value, or a failed check
  misused,  // an unknown command, game or option
};

// Ends a command, with a message on standard error.
struct Failure : std::runtime_error {
  explicit Failure(const std::string& message, Status exit_status = Status::failed)
      : std::runtime_error(message), status(exit_status) {}

  Status status;
};

template <class T>
T or_fail(Result<T> result, std::string_view file = {}) {
  if (!result) throw Failure(file.empty() ? result.error().cause : result.error().in_file(file));
  return *std::move(result);
}

struct Option {
  std::string_view name;   // "--seed", "-o,--output", or for a bare word, "GAME"
  std::string_view value;  // how the help shows it: "N". Empty for a flag or a bare word
  std::string_view help;
  bool required = false;
  bool repeats = false;
  std::string_view excludes;  // an earlier option
  std::string_view choices;   // of a bare word, for a shell to complete
};

inline constexpr auto options_anywhere = std::to_array<Option>({
    {"--lang", "en|es|ja", "The language (default: from the locale)"},
    {"--ascii", "", "Draw with plain ASCII"},
    {"--mute", "", "Make no sound"},
});

// Options are asked for by their last name: "--output".
class Arguments {
 public:
  void add(std::string_view name, std::string value) {
    given_[std::string(name)].push_back(std::move(value));
  }

  bool has(std::string_view name) const { return given_.contains(name); }
  std::span<const std::string> all(std::string_view name) const;
  // The last that was given.
  std::optional<std::string> text(std::string_view name) const;
  // Fails unless it is a whole number in the range.
  std::optional<i64> number(std::string_view name, i64 least, i64 most) const;

 private:
  std::map<std::string, std::vector<std::string>, std::less<>> given_;
};

struct Invocation {
  const Arguments& arguments;
  const Registry& games;
  const Phrases& phrases;
  Language language;
  Output& out;

  // Our own words, in ASCII if that was asked for.
  std::string say(std::string_view key, Blanks blanks = {}) const;
  std::string title_of(const Game& game) const;
};

struct Subcommand {
  std::string_view name;  // empty for the one that runs when none is named
  std::string_view summary;
  std::vector<Option> options;
  Status (*run)(const Invocation&) = nullptr;
};

}  // namespace tickade::cli
