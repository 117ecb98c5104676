#include "engine/replay/replay_file.hpp"

#include <algorithm>

namespace tickade {
namespace {

constexpr auto header_keys =
    std::to_array<std::string_view>({"game", "rules", "seed", "param", "players", "ticks", "score", "outcome",
                                     "generators", "map", "player", "day", "song"});
constexpr std::size_t required_keys = 9;  // the first so many

Result<> check_signature(const std::optional<Line>& line) {
  const std::vector<std::string_view> words = words_of(line ? line->text.substr(0, 80) : "");
  const auto format =
      words.size() == 2 && lower(words[0]) == replay_signature ? parse_whole(words[1]) : std::nullopt;
  if (!format || *format < 1) {
    return Error{
        concat("this is not a replay: it must start with '", replay_signature, " ", replay_format, "'"),
        line ? line->number : 1};
  }
  if (*format > replay_format) {
    return Error{
        concat("a newer Tickade is needed: this one reads replay format ", replay_format, ", not ", *format),
        line->number};
  }
  return Done{};
}

Result<> add_entry(ReplayFile& file, const Line& line) {
  const auto entry = parse_entry(line);
  if (!entry)
    return Error{concat("expected 'key: value' or [map], but found ", quote(line.text)), line.number};
  if (std::ranges::find(header_keys, entry->key) == header_keys.end()) {
    return Error{concat("unknown key ", quote(entry->key), suggestion(entry->key, header_keys)), line.number};
  }
  if (file.entry(entry->key).line != 0) return Error{concat(entry->key, " is given twice"), line.number};
  file.header.push_back(*entry);
  return Done{};
}

Result<> add_map_line(ReplayFile& file, const Line& line) {
  const std::string_view text = trim(line.text);
  if (!text.starts_with('|')) {
    return Error{concat("expected [inputs] or a map line, which starts with '|', but found ", quote(text)),
                 line.number};
  }
  if (file.map.size() + text.size() > limits::map_bytes + 1)
    return Error{"a map may be at most 64 KiB", line.number};
  file.map.append(text.substr(1)) += '\n';
  file.map_lines.push_back(line.number);
  return Done{};
}

// Hands each line before the heading to `read`, and gives the heading's line.
Result<Line> read_until(std::string_view heading, LineReader& lines, i32 from_line, auto read) {
  while (const auto line = lines.next()) {
    const std::string_view text = trim(line->text);
    if (text.size() == heading.size() && lower(text) == heading) return *line;
    from_line = line->number;
    if (text.starts_with('#')) continue;
    if (const Result<> done = read(*line); !done) return done.error();
  }
  return Error{concat("the replay is cut short: it ends before ", heading), from_line};
}

}  // namespace

Result<ReplayFile> ReplayFile::split(std::string_view text) {
  LineReader lines(text);
  if (const auto signature = check_signature(lines.next()); !signature) return signature.error();

  ReplayFile file;
  const auto map = read_until("[map]", lines, 1, [&](const Line& line) { return add_entry(file, line); });
  if (!map) return map.error();
  for (const std::string_view key : std::span(header_keys).first(required_keys)) {
    if (file.entry(key).line == 0) return Error{concat("the replay has no '", key, ":' line"), map->number};
  }

  file.map_lines.push_back(map->number);
  const auto inputs =
      read_until("[inputs]", lines, map->number, [&](const Line& line) { return add_map_line(file, line); });
  if (!inputs) return inputs.error();

  file.inputs_line = inputs->number + 1;
  const std::string_view rest = lines.rest();
  // A file that ends as it was written need not be read line by line.
  file.inputs = rest.substr(0, rest.find('['));
  if (file.inputs.ends_with('\n') && rest.substr(file.inputs.size()) == "[end]\n") return file;

  const auto end = read_until("[end]", lines, inputs->number, [](const Line&) { return Done{}; });
  if (!end) return end.error();
  if (const auto extra = lines.next()) return Error{"nothing may follow [end]", extra->number};
  file.inputs = {rest.data(), end->text.data()};
  return file;
}

Entry ReplayFile::entry(std::string_view key) const {
  const auto found = std::ranges::find(header, key, &Entry::key);
  return found == header.end() ? Entry{} : *found;
}

Error ReplayFile::from_map(Error error) const {
  return {std::move(error.cause), map_lines[std::min(error.line, count_of(map_lines) - 1)],
          error.column > 0 ? error.column + 1 : 0};
}

std::array<std::pair<std::string_view, std::string>, 4> result_lines(const Summary& summary) {
  std::string scores;
  for (const i32 score : summary.scores) scores += concat(scores.empty() ? "" : " ", score);
  return {{{"score", scores},
           {"ticks", concat(summary.ticks)},
           {"outcome", std::string(name_of(summary.outcome))},
           {"generators", concat(summary.generators[0], " ", summary.generators[1])}}};
}

}  // namespace tickade
