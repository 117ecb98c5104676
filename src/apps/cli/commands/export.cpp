#include <algorithm>
#include <filesystem>

#include "apps/cli/commands/commands.hpp"
#include "apps/cli/progress.hpp"
#include "apps/cli/runs.hpp"
#include "apps/cli/streams.hpp"
#include "apps/export/still.hpp"
#include "apps/export/wave.hpp"
#include "apps/native/disk.hpp"
#include "engine/base/content.hpp"

namespace tickade::cli {
namespace {

struct ExportJob {
  const Call& call;
  const Replay& replay;
  Run& run;  // at tick 0
  std::string target;
  i32 from;
  i32 to;
  i32 scale;
};

template <auto encode>
void export_still(const ExportJob& job) {
  const Call& call = job.call;
  job.replay.inputs.slice(0, job.to).play(job.run);
  const exporter::Look look{call.phrases, call.language, job.scale, call.arguments.has("--ascii")};
  call.out.save(job.target, or_fail(encode(job.run, look), job.target));
}

// A built-in song, else a file. A file's name seeds its melody, as it does on a board.
SongChoice song_named(const std::string& typed) {
  const std::vector<std::string> names = song_names(content_files());
  if (std::ranges::count(names, lower(typed)) > 0) return {lower(typed)};
  if (std::error_code absent; typed != "-" && !std::filesystem::exists(typed, absent)) {
    const std::vector<std::string_view> choices(names.begin(), names.end());
    throw Failure(concat("--song: there is no song or file ", quote(typed), suggestion(typed, choices)));
  }
  SongChoice song{lower(std::filesystem::path(typed).stem().string()), read_text(typed, limits::map_bytes)};
  std::ranges::replace(song.name, ' ', '-');
  or_fail(check_song(song.text), shown_name(typed));
  return song;
}

void export_sound(const ExportJob& job) {
  const Arguments& arguments = job.call.arguments;
  const auto typed = arguments.text("--song");
  const SongChoice song = typed ? song_named(*typed) : SongChoice{};
  // A game's last effect would be cut off, so it gets a second to ring out.
  const bool rings_out = !arguments.has("--to") && job.replay.summary.outcome != Outcome::playing;
  exporter::WaveFile wave({job.replay, job.run, content_files(), song}, job.from,
                          job.to + (rings_out ? job.run.info().hz : 0));
  ProgressLine progress(wave.pieces());
  const auto next = [&] {
    const std::string_view piece = wave.next_piece();
    if (!piece.empty()) progress.advance();
    return piece;
  };
  or_fail(native::write_file(job.target, next), job.target);
}

struct ExportFormat {
  std::string_view extension;
  void (*write)(const ExportJob&);
  i32 standard_scale;
  i32 largest_scale;
};

constexpr auto export_formats = std::to_array<ExportFormat>({
    {".png", export_still<exporter::png_of>, 4, 16},
    {".txt", export_still<exporter::text_of>, 1, 2},
    {".wav", export_sound, 1, 16},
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
  const i64 from = arguments.number("--from", 0, to).value_or(0);
  const std::unique_ptr<Run> run = or_fail(call.games.start(replay.setup));
  format.write(
      {call, replay, *run, target, static_cast<i32>(from), static_cast<i32>(to), static_cast<i32>(scale)});
  return Status::done;
}

}  // namespace

Command export_command() {
  return {
      "export",
      "Write a frame of a replay as a picture or as text, or write its sound",
      {
          {.name = "REPLAY", .help = "A replay file; - is standard input", .required = true},
          {.name = "-o,--output", .value = "FILE", .help = "Ending in .png, .txt or .wav", .required = true},
          {"--from", "TICK", "The tick at which sound starts; a single frame ignores it"},
          {"--to", "TICK", "The tick to show or to stop at (default: the last)"},
          {"--song", "NAME|FILE", "The music for .wav (default: the one that the replay names)"},
          {"--scale", "N", "1 to 16 for .png (default 4); 1 or 2 for .txt (default 1)"},
      },
      export_replay};
}

}  // namespace tickade::cli
