#include "client/router.hpp"

#include "client/screens/daily/screens.hpp"
#include "client/screens/replays/screens.hpp"
#include "client/screens/rooms/screens.hpp"
#include "client/screens/settings/screens.hpp"
#include "engine/replay/link.hpp"

namespace tickade {
namespace {

// The address of a run that was opened from another page. Nothing brings it back.
constexpr std::string_view unnamed_run = "run";

}  // namespace

Router::Router(ClientParts& parts)
    : parts_(parts),
      ui_{*this, parts.words, parts.hints, parts.preferences},
      joining_(ui_, parts.board, parts.daily) {}

void Router::open_home() { push(home_screen(ui_, parts_.daily, parts_.links, parts_.attract, parts_.can)); }

void Router::go(std::string_view target) {
  // Screens that are already in place keep their state.
  i32 level = 1;
  std::string parent;
  for (const std::string_view part : split(target, '/')) {
    const std::string path = address::under(parent, part);
    if (level >= depth() || screen_at(level).address() != path) {
      ScreenPtr screen = screen_named(path);
      if (!screen) screen = screen_under(parent, part);
      if (!screen) break;
      pop_to(level);
      push(std::move(screen));
    }
    parent = path;
    ++level;
  }
  pop_to(level);
}

ScreenPtr Router::screen_named(std::string_view path) {
  if (path == address::today)
    return briefing_screen(ui_, parts_.daily, joining_, parts_.viewport, parts_.attract, parts_.seeds);
  if (path == address::games)
    return catalogue({address::games, "free_play", {Kind::daily, Kind::classic, Kind::versus}});
  if (path == address::versus) return catalogue({address::versus, "friends.here", {Kind::versus}});
  if (path == address::runs)
    return recent_screen(ui_, parts_.games, parts_.history, parts_.transfers, parts_.can);
  if (path == address::rooms)
    return friends_screen(ui_, has_rooms() ? &parts_.room_file : nullptr, parts_.can);
  if (path == address::settings)
    return settings_screen(ui_, parts_.preferences, parts_.daily, parts_.sounds, parts_.can);
  if (path == address::keys) return keys_screen(ui_, parts_.preferences);
  return parts_.daily.has_board() ? board_screen_named(path) : nullptr;
}

ScreenPtr Router::board_screen_named(std::string_view path) {
  if (path == address::board)
    return standings_screen(ui_, parts_.games, parts_.board, parts_.daily, parts_.notices);
  if (path == address::week) return week_screen(ui_, parts_.board, parts_.daily);
  if (path == address::records) return records_screen(ui_, parts_.games, parts_.board);
  if (path == address::account)
    return account_screen(ui_, parts_.board, parts_.daily, joining_, parts_.transfers);
  if (path == address::preview) return preview_screen(ui_, parts_.games, parts_.board, parts_.sounds);
  return nullptr;
}

ScreenPtr Router::screen_under(std::string_view parent, std::string_view part) {
  const std::string path = address::under(parent, part);
  if (parent == address::runs && part != unnamed_run)
    return run_page(unpack_replay(part, parts_.games), path);
  if (parent == address::games || parent == address::versus) {
    const Game* game = parts_.games.newest(part);
    if (game == nullptr) return nullptr;
    return game_screen(ui_, parts_.games, parts_.bests, parts_.map_medals, parts_.viewport, parts_.attract,
                       parts_.notices, parts_.seeds, *game, path);
  }
  const auto code = parent == address::rooms && has_rooms() ? netplay::room_code(part) : std::nullopt;
  return code ? room(*code) : nullptr;
}

void Router::play(const PlayOptions& options, Countdown countdown) {
  const Setup& setup = options.setup;
  const Game* game = parts_.games.find(setup.game, setup.rules);
  if (game == nullptr) return parts_.notices.show(parts_.words.explain(needs_newer_tickade(setup.game)));
  auto session = Session::start(*game, setup, options.head_start);
  if (!session) return parts_.notices.show(session.error().in_file(setup.map.name));
  (*session)->seat(options.people, options.rivals);
  if (options.ghost) (*session)->race(options.ghost->replay);
  PlayOptions completed = options;
  // A day's own medals may be still to come, and must not be mistaken for others.
  const bool is_today = options.mode == PlayMode::ranked || options.mode == PlayMode::practice;
  if (!options.medals && !is_today) completed.medals = parts_.map_medals.of(*game, setup);
  push(play_screen(ui_, parts_.ranked, parts_.bests, parts_.history, parts_.sounds, parts_.viewport,
                   parts_.seeds, std::move(completed), *std::move(session), countdown));
}

void Router::pause(PausedRun run) {
  push(pause_screen(ui_, parts_.ranked, parts_.viewport, parts_.seeds, std::move(run)));
}

void Router::show_result(FinishedRun run) {
  push(result_screen(ui_, parts_.daily, parts_.bests, parts_.links, parts_.seeds, std::move(run)));
}

void Router::pick_game(const RoomLink& link, std::function<void(const Game&)> pick) {
  push(catalogue({address_above("game"),
                  "plan.pick",
                  {Kind::versus, Kind::daily},
                  std::move(pick),
                  [&link](const Game& game) { return link.client.can_plan(game.id()); }}));
}

ScreenPtr Router::catalogue(GameList list) {
  return catalogue_screen(ui_, parts_.games, parts_.bests, parts_.attract, parts_.can, std::move(list));
}

void Router::open_replay(std::string_view bytes) {
  push(run_page(verify_replay(bytes, parts_.games), address_above(unnamed_run)));
}

ScreenPtr Router::run_page(Result<VerifiedReplay> run, std::string path) {
  BoardClient* board = parts_.daily.has_board() ? &parts_.board : nullptr;
  return run_screen(ui_, parts_.games, board, parts_.links, parts_.transfers, std::move(run),
                    std::move(path));
}

void Router::watch(ReplayPtr run) { push(theatre_screen(ui_, parts_.sounds, std::move(run))); }

void Router::list_runs(std::vector<api::Entry> entries) {
  push(board_runs_screen(ui_, parts_.board, std::move(entries)));
}

void Router::share(std::string text) {
  push(share_screen(ui_, parts_.transfers, parts_.can, std::move(text)));
}

void Router::show_recovery_code() {
  push(recovery_screen(ui_, parts_.board, parts_.links, parts_.transfers, parts_.can));
}

// A board in the player's own process has no address, and no rooms.
bool Router::has_rooms() const { return parts_.daily.has_board() && !parts_.links.to_site().empty(); }

void Router::make_room() { push(room("")); }

ScreenPtr Router::room(std::string code) {
  const auto enter = [&parts = parts_](const netplay::Entrance& entrance) {
    return std::make_unique<RoomLink>(netplay::RoomClient(parts.games, entrance, parts.seeds.next()),
                                      parts.outbox, parts.sounds, parts.history);
  };
  const auto& today = parts_.daily.today();
  const std::string usual_name = today && today->you ? today->you->name : parts_.preferences.suggested_name();
  return room_screen(ui_, parts_.games, parts_.room_file, enter, parts_.links, parts_.attract, parts_.can,
                     std::move(code), usual_name);
}

void Router::plan_rounds(RoomLink& link) { push(plan_screen(ui_, parts_.games, parts_.seeds, link)); }

void Router::show_round(RoomLink& link, std::function<void()> leave_room) {
  push(round_screen(ui_, parts_.sounds, link, std::move(leave_room)));
}

}  // namespace tickade
