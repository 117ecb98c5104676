#include "apps/cli/commands/commands.hpp"
#include "apps/cli/progress.hpp"
#include "apps/cli/runs.hpp"
#include "apps/cli/streams.hpp"
#include "engine/protocol/json_writer.hpp"

namespace tickade::cli {
namespace {

Json verdict_as_json(const std::string& file, const Result<VerifiedReplay>& verified) {
  Json verdict = Json::object({{"file", file}, {"ok", static_cast<bool>(verified)}});
  if (!verified) return verdict.add("error", verified.error().in_file(shown_name(file)));
  return verdict.add("game", verified->replay.setup.game)
      .add("ticks", verified->run->ticks())
      .add("score", verified->run->score());
}

Status verify_all(const Invocation& invocation) {
  const std::span<const std::string> files = invocation.arguments.all("REPLAY");
  Status status = Status::done;
  ProgressLine progress(count_of(files));
  for (const std::string& file : files) {
    const Result<VerifiedReplay> verified = read_replay(file, invocation.games);
    if (invocation.arguments.has("--json")) {
      invocation.out.line(verdict_as_json(file, verified).text());
    } else if (verified) {
      invocation.out.line(concat(printable(shown_name(file)), ": ", invocation.say("cli.verified"), ": ",
                                 verified->replay.setup.game, ", ",
                                 result_in_words(invocation, *verified->run)));
    }
    progress.erase();
    invocation.out.flush();
    if (!verified) {
      complain(verified.error().in_file(shown_name(file)));
      status = Status::failed;
    }
    progress.advance();
  }
  return status;
}

}  // namespace

Subcommand verify_command() {
  return {"verify",
          "Check that replays give the results that they state",
          {{.name = "REPLAY", .help = "Replay files; - is standard input", .required = true, .repeats = true},
           {"--json", "", "Print a line of JSON for each file"}},
          verify_all};
}

}  // namespace tickade::cli
