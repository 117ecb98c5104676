#include <filesystem>

#include "apps/cli/commands/commands.hpp"
#include "apps/cli/runs.hpp"
#include "apps/cli/streams.hpp"
#include "apps/export/still.hpp"

namespace tickade::cli {
namespace {

struct ExportFormat {
  std::string_view extension;
  Result<std::string> (*encode)(const Run&, const exporter::Look&);
  i32 standard_scale;
  i32 largest_scale;
};

constexpr auto export_formats = std::to_array<ExportFormat>({
    {".png", exporter::png_of, 4, 16},
    {".txt", exporter::text_of, 1, 2},
});

const ExportFormat& format_of(const std::string& file) {
  const std::string extension = lower(std::filesystem::path(file).extension().string());
  std::vector<std::string_view> known;
  for (const ExportFormat& format : export_formats) {
    if (format.extension == extension) return format;
    known.push_back(format.extension);
  }
  throw Failure(concat(file, ": the name must end in one of ", join(known, " ")));
}

Status export_replay(const Call& call) {
  const Arguments& arguments = call.arguments;
  const std::string target = *arguments.text("--output");
  const ExportFormat& format = format_of(target);
  const i64 scale = arguments.number("--scale", 1, format.largest_scale).value_or(format.standard_scale);
  const std::string source = *arguments.text("REPLAY");
  const Replay replay = or_fail(read_replay(source, call.games), shown_name(source)).replay;

  const i64 to = arguments.number("--to", 0, replay.summary.ticks).value_or(replay.summary.ticks);
  arguments.number("--from", 0, to);  // one frame has no start, but a wrong one is still a mistake
  const std::unique_ptr<Run> run = or_fail(call.games.start(replay.setup));
  replay.inputs.slice(0, static_cast<i32>(to)).play(*run);

  const exporter::Look look{call.phrases, call.language, static_cast<i32>(scale), arguments.has("--ascii")};
  call.out.save(target, or_fail(format.encode(*run, look), target));
  return Status::done;
}

}  // namespace

Command export_command() {
  return {"export",
          "Write a frame of a replay as a picture or as text",
          {
              {.name = "REPLAY", .help = "A replay file; - is standard input", .required = true},
              {.name = "-o,--output", .value = "FILE", .help = "Ending in .png or .txt", .required = true},
              {"--from", "TICK", "The first tick; a single frame ignores it"},
              {"--to", "TICK", "The tick to show (default: the last)"},
              {"--scale", "N", "1 to 16 for .png (default 4); 1 or 2 for .txt (default 1)"},
          },
          export_replay};
}

}  // namespace tickade::cli
