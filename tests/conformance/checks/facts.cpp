#include "conformance/checks/checks.hpp"
#include "engine/base/unicode.hpp"
#include "engine/draw/font.hpp"

namespace tickade::conformance {
namespace {

// The picture is 40 terminal columns wide: a line for the title, and three for each hint.
constexpr std::array<std::pair<std::string_view, i32>, 3> phrase_columns{
    {{"title", 26}, {"goal", 120}, {"keys", 120}}};
constexpr std::array<std::string_view, button::count> blank_names{"{up}", "{down}", "{left}", "{right}",
                                                                  "{a}"};

i32 columns_of(std::string_view text) {
  constexpr char32_t first_wide = 0x3000;
  i32 columns = 0;
  while (!text.empty()) columns += take_character(text) >= first_wide ? 2 : 1;
  return columns;
}

Error word_fault(const Game& game, std::string_view key, Language language, std::string_view what) {
  return {concat(game.id(), "/words.txt: ", key, ".", code_of(language), " ", what)};
}

Result<> check_words(const Game& game, Language language) {
  if (language != Language::ja && !font::covers(game.title(language))) {
    return word_fault(game, "title", language, "has a letter that the pixel font lacks");
  }
  const Mask used = game.info().controls.taps | game.info().controls.held;
  for (i32 bit = 0; bit < button::count; ++bit) {
    const bool named = game.words().find("keys", language)->find(blank_names[bit]) != std::string_view::npos;
    if (named != ((used >> bit & 1) != 0)) {
      return word_fault(game, "keys", language,
                        concat("and the game's controls disagree about ", blank_names[bit]));
    }
  }
  return Done{};
}

Result<> check_info(const Game& game) {
  const Info& info = game.info();
  const auto fault = [&](std::string_view what) { return Error{concat(game.id(), ": ", what)}; };
  if (!Size{321, 209}.contains({info.screen.width, info.screen.height}))
    return fault("the screen is over 320x208");
  if (!info.param.range.contains(info.param.standard)) return fault("the standard param is out of range");
  if (info.param.range.most > 0 && info.param.meaning.empty()) return fault("param has no meaning");
  if (info.players.least < 1 || info.players.most > limits::players) return fault("players are from 1 to 5");
  if ((info.controls.taps & info.controls.held) != 0) return fault("a button is both a tap and held");
  if (info.kind == Kind::daily && game.maps().size() < 3) return fault("a daily game has three maps or more");
  for (const Setting& setting : info.map.settings) {
    if (setting.meaning.empty() || setting.standard < setting.least || setting.standard > setting.most) {
      return fault(concat(setting.key, " needs a meaning, and a standard value within its range"));
    }
  }
  return Done{};
}

}  // namespace

Result<> check_phrase(const Game& game, std::string_view key, i32 most_columns) {
  for (const Language language : languages) {
    const std::string_view text = game.words().find(key, language).value_or("");
    if (text.empty()) return word_fault(game, key, language, "is missing");
    if (columns_of(text) > most_columns)
      return word_fault(game, key, language, concat("is over ", most_columns, " columns"));
  }
  return Done{};
}

Result<> check_facts(const Game& game) {
  if (auto checked = check_info(game); !checked) return checked;
  for (const auto& [key, most] : phrase_columns) {
    if (auto checked = check_phrase(game, key, most); !checked) return checked;
  }
  for (const Language language : languages) {
    if (auto checked = check_words(game, language); !checked) return checked;
  }
  for (const Trial& trial : trials_of(game)) {
    if (const auto run = game.start(trial.setup); !run)
      return Error{run.error().in_file(trial.setup.map.name)};
  }
  return Done{};
}

Result<> check_map_names(const Registry& games, std::string_view id) {
  for (const Game* version : games.versions(id)) {
    for (const NamedMap& map : version->maps()) {
      if (games.with_map(id, map.name)->find_map(map.name) != &map)
        return Error{concat(id, " has two maps named ", quote(map.name))};
    }
  }
  return Done{};
}

}  // namespace tickade::conformance
