// The only file that includes CLI11, which is slow to compile.
#include "apps/cli/parse.hpp"

#include <algorithm>

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>

namespace tickade::cli {
namespace {

std::string_view last_name(const Option& option) { return option.name.substr(option.name.rfind(',') + 1); }

class PlainHelp : public CLI::Formatter {
 public:
  std::string make_option_opts(const CLI::Option* option) const override {
    return option->get_type_name().empty() ? "" : " " + option->get_type_name();
  }
};

void declare(CLI::App& app, const Option& option, Arguments& arguments) {
  const std::string name(option.name);
  const std::string help(option.help);
  const bool is_bare = !name.starts_with('-');
  CLI::Option* declared = nullptr;
  if (!is_bare && option.value.empty()) {
    declared = app.add_flag(name, help)->disable_flag_override();
  } else {
    declared = app.add_option(name, CLI::callback_t(), help)->type_name(std::string(option.value));
    if (is_bare && option.repeats) declared->expected(1, -1)->allow_extra_args();
  }
  declared->take_all()->required(option.required);
  declared->each([&](std::string value) { arguments.add(last_name(option), std::move(value)); });
  if (!option.excludes.empty()) declared->excludes(std::string(option.excludes));
}

void declare(CLI::App& app, const Subcommand& command, Arguments& arguments) {
  for (const Option& option : command.options) declare(app, option, arguments);
  for (const Option& option : options_anywhere) declare(app, option, arguments);
  app.set_version_flag("--version", "tickade " TICKADE_VERSION, "Show the version");
}

std::string stray_word(const std::string& word, const Subcommand& command,
                       std::span<const Subcommand> commands, const Registry& games) {
  std::vector<std::string_view> choices;
  if (word.starts_with('-') && word != "-") {
    for (const Option& option : command.options) {
      if (option.name.starts_with('-')) choices.push_back(last_name(option));
    }
    for (const Option& option : options_anywhere) choices.push_back(option.name);
    choices.insert(choices.end(), {"--help", "--version"});
    return concat("unknown option ", quote(word), suggestion(word.substr(0, word.find('=')), choices));
  }
  if (!command.name.empty())
    return concat("unexpected ", quote(word), "; see 'tickade ", command.name, " --help'");
  if (const Game* game = games.find(word)) {
    return concat("unknown command ", quote(word), "; did you mean 'tickade play ", game->id(), "'?");
  }
  for (const Subcommand& other : commands.subspan(1)) choices.push_back(other.name);
  return concat("unknown command ", quote(word), suggestion(word, choices));
}

}  // namespace

Parsed parse(std::span<const Subcommand> commands, const Registry& games, std::vector<std::string> words) {
  Parsed parsed;
  CLI::App app(std::string(commands.front().summary), "tickade");
  app.formatter(std::make_shared<PlainHelp>());
  app.get_formatter()->label("SUBCOMMAND", "COMMAND");
  app.get_formatter()->label("Positionals", "Arguments");
  app.set_help_flag("-h,--help", "Show this help");
  app.require_subcommand(0, 1);
  declare(app, commands.front(), parsed.arguments);
  for (const Subcommand& command : commands.subspan(1)) {
    CLI::App* added = app.add_subcommand(std::string(command.name), std::string(command.summary));
    declare(*added->group("Commands"), command, parsed.arguments);
  }
  const auto named = [&]() -> const Subcommand& {
    const std::string name = app.get_subcommands().empty() ? "" : app.get_subcommands().front()->get_name();
    return *std::ranges::find(commands, name, &Subcommand::name);
  };

  try {
    std::ranges::reverse(words);  // as CLI11 wants them
    app.parse(words);
    parsed.command = &named();
  } catch (const CLI::CallForHelp&) {
    parsed.answer = app.help();
  } catch (const CLI::CallForVersion& version) {
    parsed.answer = concat(version.what(), "\n");
  } catch (const CLI::ParseError& error) {
    const Subcommand& command = app.remaining().empty() ? named() : commands.front();
    std::vector<std::string> stray = app.remaining(true);
    std::erase(stray, "--");
    if (!stray.empty()) throw Failure(stray_word(stray.front(), command, commands, games), Status::misused);
    throw Failure(
        concat(error.what(), "; see 'tickade ", command.name, command.name.empty() ? "" : " ", "--help'"),
        Status::misused);
  }
  return parsed;
}

}  // namespace tickade::cli
