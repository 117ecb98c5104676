#include "client/play/map_medals.hpp"

#include <algorithm>

namespace tickade {

std::optional<Medals> MapMedals::of(const Game& game, const Setup& setup) const {
  const auto file = std::ranges::find(content_, concat("medals/", game.id(), ".txt"), &File::path);
  const NamedMap* shipped = game.find_map(setup.map.name);
  if (file == content_.end() || shipped == nullptr || *shipped != setup.map ||
      setup.param != game.info().param.standard) {
    return std::nullopt;
  }
  for (const std::string_view line : split(file->bytes, '\n')) {
    const std::vector<std::string_view> words = words_of(line);
    if (words.size() != 1 + all_medals.size() || words.front() != setup.map.name) continue;
    const auto score = [&](i32 place) { return static_cast<i32>(parse_whole(words[place]).value_or(0)); };
    return Medals{score(1), score(2), score(3)};
  }
  return std::nullopt;
}

}  // namespace tickade
