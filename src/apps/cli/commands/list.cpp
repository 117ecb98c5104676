#include "apps/cli/commands/commands.hpp"
#include "apps/cli/formats.hpp"
#include "apps/cli/streams.hpp"

namespace tickade::cli {
namespace {

std::string games_as_json(const Call& call) {
  Json games = Json::array();
  for (const Game& game : call.games) {
    const Info& info = game.info();
    Json maps = Json::array();
    for (const NamedMap& map : game.maps()) maps.add(json_string(map.name));
    games.add(Json::object()
                  .add("id", json_string(info.id))
                  .add("title", json_string(call.title_of(game)))
                  .add("kind", json_string(name_of(info.kind)))
                  .add("players", Json::array().add(info.players.least).add(info.players.most).text())
                  .add("hz", info.hz)
                  .add("rules", info.rules)
                  .add("maps", maps.text())
                  .text());
  }
  return games.text() + "\n";
}

std::string games_as_table(const Call& call) {
  const std::vector<Page::Column> columns{{call.say("cli.game")},
                                          {call.say("cli.title")},
                                          {call.say("cli.kind")},
                                          {call.say("cli.players"), true},
                                          {call.say("cli.maps")}};
  std::vector<Page::Row> rows;
  for (const Game& game : call.games) {
    const auto [least, most] = game.info().players;
    std::vector<std::string_view> maps;
    for (const NamedMap& map : game.maps()) maps.emplace_back(map.name);
    rows.push_back({{std::string(game.id()), call.title_of(game),
                     call.say(concat("cli.kind.", name_of(game.info().kind))),
                     least == most ? concat(least) : concat(least, "-", most), join(maps, " ")}});
  }
  return table_text(columns, rows);
}

Status list_games(const Call& call) {
  call.out.write(call.arguments.has("--json") ? games_as_json(call) : games_as_table(call));
  return Status::done;
}

}  // namespace

Command list_command() {
  return {"list", "List the games and their maps", {{"--json", "", "Print an array of objects"}}, list_games};
}

}  // namespace tickade::cli
