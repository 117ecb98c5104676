// The man page and the shells' completions, written from the commands themselves so that none can be left
// out.
#include <algorithm>

#include "apps/cli/commands/commands.hpp"
#include "apps/cli/streams.hpp"

namespace tickade::cli {
namespace {

std::string roff(std::string_view text) {
  std::string escaped = "\\&";
  for (const char letter : text) {
    if (letter == '-' || letter == '\\') escaped += '\\';
    escaped += letter == '\n' ? "\n.br\n\\&" : std::string{letter};
  }
  return escaped + "\n";
}

std::string roff_options(std::span<const Option> options) {
  std::string text;
  for (const Option& option : options)
    text += concat(".TP\n\\fB", roff(trim_end(concat(option.name, " ", option.value))), "\\fR",
                   roff(option.help));
  return text;
}

std::string man_page(const Registry& games) {
  std::string page = ".TH TICKADE 6 \"\" \"tickade " TICKADE_VERSION
                     "\" Games\n"
                     ".SH NAME\ntickade \\- a daily arcade, with scores verified by replay\n"
                     ".SH SYNOPSIS\n.B tickade\n[\\fICOMMAND\\fR] [\\fIOPTIONS\\fR]\n";
  for (const Subcommand& command : all_commands()) {
    page += command.name.empty() ? ".SH DESCRIPTION\n" : concat(".SS tickade ", command.name, "\n");
    page += roff(command.summary) + roff_options(command.options);
    if (command.name.empty()) page += roff_options(options_anywhere) + ".SH COMMANDS\n";
  }
  page += ".SH GAMES\n";
  for (const Game* game : games.newest())
    page += concat(".TP\n.B ", game->id(), "\n", roff(game->words().say("goal", Language::en)));
  return page +
         ".SH EXIT STATUS\n0 when done; 1 for a bad file or value, or a failed check; 2 for an unknown "
         "command, "
         "game or option.\n"
         ".SH FILES\n.TP\n.I $XDG_CONFIG_HOME/tickade\nSettings, and the joined board.\n"
         ".TP\n.I $XDG_DATA_HOME/tickade\nReplays, bests, tokens and the local board.\n"
         ".SH SEE ALSO\nThe manual in\n.IR /usr/share/doc/tickade .\n";
}

// All that may follow a command, apart from the names of files.
std::string words_after(const Subcommand& command, const Registry& games) {
  std::string words = "--help";
  const auto add = [&](std::string_view word) { words += concat(word.empty() ? "" : " ", word); };
  for (const Option& option : options_anywhere) add(option.name);
  for (const Option& option : command.options) {
    if (option.name.starts_with('-')) std::ranges::for_each(split(option.name, ','), add);
    if (option.name == "GAME") std::ranges::for_each(games, add, &Game::id);
    add(option.choices);
  }
  if (command.name.empty()) std::ranges::for_each(all_commands(), add, &Subcommand::name);
  return words;
}

// The arms of a `case` on the first word, which read the same in Bash and Zsh.
std::string case_arms(const Registry& games) {
  std::string arms;
  for (const Subcommand& command : all_commands().subspan(1))
    arms += concat("    ", command.name, ") offered='", words_after(command, games), "' ;;\n");
  return concat(arms, "    *) offered='", words_after(all_commands().front(), games), "' ;;\n  esac\n");
}

std::string bash_completion(const Registry& games) {
  return concat(
      "_tickade() {\n  local offered\n  case $( ((COMP_CWORD > 1)) && echo \"${COMP_WORDS[1]}\") in\n",
      case_arms(games),
      "  [[ $3 == --lang ]] && offered='en es ja'\n"
      "  mapfile -t COMPREPLY < <(compgen -W \"$offered\" -- \"$2\")\n"
      "  [[ -n $2 ]] || mapfile -t COMPREPLY < <(printf '%s\\n' \"${COMPREPLY[@]}\" | grep -v ^-)\n"
      "}\ncomplete -o default -F _tickade tickade\n");
}

std::string zsh_completion(const Registry& games) {
  return concat("#compdef tickade\n  local offered\n  case $( ((CURRENT > 2)) && echo $words[2]) in\n",
                case_arms(games),
                "  [[ $words[CURRENT-1] == --lang ]] && offered='en es ja'\n"
                "  compadd -- ${=offered}\n  ((CURRENT == 2)) || _files\n");
}

std::string fish_completion(const Registry& games) {
  std::string lines = "complete -c tickade -l lang -xa 'en es ja'\n";
  for (const Subcommand& command : all_commands()) {
    const std::string when = command.name.empty()
                                 ? "-fn __fish_use_subcommand"
                                 : concat("-n '__fish_seen_subcommand_from ", command.name, "'");
    lines += concat("complete -c tickade ", when, " -a '", words_after(command, games), "'\n");
  }
  return lines;
}

Status print_manual(const Invocation& invocation) {
  const std::string kind = *invocation.arguments.text("KIND");
  const std::map<std::string, std::string (*)(const Registry&)> writers{
      {"man", man_page}, {"bash", bash_completion}, {"zsh", zsh_completion}, {"fish", fish_completion}};
  if (!writers.contains(kind))
    throw Failure(concat("KIND must be man, bash, zsh or fish, not ", quote(kind)));
  invocation.out.write(writers.at(kind)(invocation.games));
  return Status::done;
}

}  // namespace

Subcommand manual_command() {
  return {
      "manual",
      "Print the man page, or a shell's completions",
      {{.name = "KIND", .help = "man, bash, zsh or fish", .required = true, .choices = "man bash zsh fish"}},
      print_manual};
}

}  // namespace tickade::cli
