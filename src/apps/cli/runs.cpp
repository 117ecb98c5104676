#include "apps/cli/runs.hpp"

#include "apps/cli/streams.hpp"
#include "engine/replay/link.hpp"

namespace tickade::cli {

Result<VerifiedReplay> read_replay(const std::string& file, const Registry& games) {
  if (file.find(link_marker) != std::string::npos) return unpack_replay(file, games);
  const auto bytes = read_bytes(file, limits::replay_bytes);
  if (!bytes) return bytes.error();
  auto replay = verify_replay(*bytes, games);
  const bool holds_link =
      !replay && replay.error().line == 1 && bytes->find(link_marker) != std::string::npos;
  return holds_link ? unpack_replay(*bytes, games) : std::move(replay);
}

std::string result_in_words(const Invocation& invocation, const Run& run) {
  std::string scores = concat(run.score());
  for (i32 player = 1; player < run.progress().players; ++player) scores += concat("/", run.score(player));
  return invocation.say("cli.result",
                        {{"score", scores},
                         {"ticks", concat(run.ticks())},
                         {"outcome", invocation.say(concat("cli.outcome.", name_of(run.outcome())))}});
}

}  // namespace tickade::cli
