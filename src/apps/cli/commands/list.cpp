#include "apps/cli/commands/commands.hpp"
#include "apps/cli/formats.hpp"
#include "apps/cli/map_reference.hpp"
#include "apps/cli/setup.hpp"
#include "apps/cli/streams.hpp"

namespace tickade::cli {
namespace {

std::string games_as_json(const Invocation& invocation) {
  Json games = Json::array();
  for (const Game& game : invocation.games) {
    const Info& info = game.info();
    Json maps = Json::array();
    for (const NamedMap& map : game.maps()) maps.add(json_string(map.name));
    games.add(Json::object()
                  .add("id", json_string(info.id))
                  .add("title", json_string(invocation.title_of(game)))
                  .add("kind", json_string(name_of(info.kind)))
                  .add("players", Json::array().add(info.players.least).add(info.players.most).text())
                  .add("hz", info.hz)
                  .add("rules", info.rules)
                  .add("maps", maps.text())
                  .text());
  }
  return games.text() + "\n";
}

std::string games_as_table(const Invocation& invocation) {
  const std::vector<Page::Column> columns{{invocation.say("cli.game")},
                                          {invocation.say("cli.title")},
                                          {invocation.say("cli.kind")},
                                          {invocation.say("cli.players"), true},
                                          {invocation.say("cli.maps")}};
  std::vector<Page::Row> rows;
  for (const Game& game : invocation.games) {
    const auto [least, most] = game.info().players;
    rows.push_back({{std::string(game.id()), invocation.title_of(game),
                     invocation.say(concat("cli.kind.", name_of(game.info().kind))),
                     least == most ? concat(least) : concat(least, "-", most), join(map_names(game), " ")}});
  }
  return table_text(columns, rows);
}

Status describe_game(const Invocation& invocation, const std::string& id) {
  const auto game = invocation.games.named(id);
  if (!game) throw Failure(game.error().cause, Status::misused);
  const std::vector<NamedMap>& maps = (*game)->maps();
  const std::string name = invocation.arguments.text("--map").value_or(maps.front().name);
  const NamedMap* map = (*game)->find_map(name);
  if (map == nullptr)
    throw Failure(concat("--map: ", id, " has no map ", quote(name), suggestion(name, map_names(**game))));
  invocation.out.write(map_reference(**game, *map, invocation.language));
  return Status::done;
}

Status list_games(const Invocation& invocation) {
  if (const auto id = invocation.arguments.text("GAME")) return describe_game(invocation, *id);
  if (invocation.arguments.has("--map")) throw Failure("--map needs a GAME", Status::misused);
  invocation.out.write(invocation.arguments.has("--json") ? games_as_json(invocation)
                                                          : games_as_table(invocation));
  return Status::done;
}

}  // namespace

Subcommand list_command() {
  return {"list",
          "List the games and their maps, or describe one game's map format",
          {{.name = "GAME", .help = "Print its settings, legend and first map, as a map file"},
           {"--map", "NAME", "Print this map of it instead"},
           {.name = "--json", .help = "Print an array of objects", .excludes = "GAME"}},
          list_games};
}

}  // namespace tickade::cli
