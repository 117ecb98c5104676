#include "engine/game/game.hpp"

#include <algorithm>

namespace tickade {
namespace {

std::string describe(Range range) {
  return range.least == range.most ? concat(range.least) : concat("from ", range.least, " to ", range.most);
}

}  // namespace

Game::Game(const Info& info, Loader loader, Files files)
    : info_(&info), loader_(loader), words_(files, "words.txt") {
  for (const File& file : files) {
    if (!file.path.starts_with("maps/")) continue;
    // The number before the name only sets the order.
    const std::string_view name = file.path.substr(file.path.find('-') + 1);
    maps_.push_back({std::string(name.substr(0, name.rfind('.'))), std::string(file.bytes)});
  }
  require(!maps_.empty());
}

const NamedMap* Game::find_map(std::string_view name) const {
  const auto map = std::ranges::find(maps_, lower(name), &NamedMap::name);
  return map == maps_.end() ? nullptr : &*map;
}

Setup Game::setup(u32 seed) const {
  return {std::string(id()), info_->rules, seed, info_->param.standard, info_->players.least, maps_.front()};
}

Result<> Game::check(const Setup& setup) const {
  if (setup.rules > info_->rules) {
    return Error{concat("a newer Tickade is needed: this one plays ", id(), " up to rules ", info_->rules,
                        ", not ", setup.rules)};
  }
  if (setup.rules < 1) return Error{concat("rules numbers start at 1, not ", setup.rules)};
  if (!info_->param.range.contains(setup.param)) {
    return Error{concat("param must be ", describe(info_->param.range), " in ", id(), ", not ", setup.param)};
  }
  if (!info_->players.contains(setup.players)) {
    return Error{concat("players must be ", describe(info_->players), " in ", id(), ", not ", setup.players)};
  }
  return Done{};
}

Result<std::unique_ptr<Run>> Game::start(const Setup& setup) const {
  if (const auto checked = check(setup); !checked) return checked.error();
  const auto map = parse_map(setup.map.text, info_->map);
  if (!map) return map.error();
  auto run = loader_(*map);
  if (run) (*run)->begin(setup.seed, setup.param, setup.players, setup.rules);
  return run;
}

const Game* Registry::find(std::string_view id) const {
  const auto game = std::ranges::find(games_, lower(id), &Game::id);
  return game == games_.end() ? nullptr : &*game;
}

Result<const Game*> Registry::named(std::string_view id) const {
  if (const Game* game = find(id)) return game;
  std::vector<std::string_view> ids(games_.size());
  std::ranges::transform(games_, ids.begin(), &Game::id);
  return Error{concat("unknown game ", quote(id), suggestion(id, ids))};
}

Result<std::unique_ptr<Run>> Registry::start(const Setup& setup) const {
  const auto game = named(setup.game);
  if (!game) return game.error();
  return (*game)->start(setup);
}

}  // namespace tickade
