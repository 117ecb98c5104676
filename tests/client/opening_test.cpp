// What a player meets before and after a run: portraits, medals, the wait for a press, and rivals.
#include <gmock/gmock.h>

#include "client/play/map_medals.hpp"
#include "client/visit.hpp"
#include "engine/base/content.hpp"
#include "engine/skill/modelled_runs.hpp"

namespace tickade::test {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Openings : public testing::Test {
 protected:
  std::string inputs_on_closing() {
    visit->client().close();
    visit->wait(0);
    return visit->last_replay().inputs.text();
  }

  void open_try() {
    visit->choose("Play today's challenge");
    visit->choose("Start the ranked try");
    visit->type("Ana");
    visit->choose("Continue");
    visit->choose("Start the ranked try");
  }

  void play_to_result() {
    while (visit->kind() == "play") visit->wait(second);
  }

  std::string banner() { return visit->view().stage.banner; }

  World world{all_games(), "2030-01-07 stars night - 0\n"};
  Device device;
  std::optional<Visit> visit{std::in_place, world, device};
};

TEST_F(Openings, ARunWaitsAndAnArrowIsItsFirstMove) {
  visit.emplace(world, device, playing(world, "stars"));
  visit->wait(600 * second, second / 10);
  visit->key("KeyM");
  EXPECT_EQ(banner(), "Press to start");
  visit->key("ArrowLeft", Key::Stroke::down);
  visit->wait(second / 10);
  EXPECT_EQ(inputs_on_closing(), "4*6");
}

TEST_F(Openings, AStartsTheRunAndDropsNothing) {
  visit.emplace(world, device, playing(world, "blocks"));
  visit->wait(second);
  visit->key("Space");
  visit->wait(second / 10);
  EXPECT_EQ(inputs_on_closing(), "0*6");
}

TEST_F(Openings, ATapOnThePictureStartsItToo) {
  visit.emplace(world, device, playing(world, "blocks"));
  visit->wait(second);
  visit->client().press(0, 1);
  visit->wait(second / 10);
  EXPECT_EQ(inputs_on_closing(), "0*6");
}

TEST_F(Openings, TheSecondHalfOfADoubleTapDoesNotStartIt) {
  open_try();
  visit->wait(180 * millisecond);
  visit->key("Space");
  visit->wait(second);
  EXPECT_EQ(banner(), "Press to start");
}

TEST_F(Openings, APauseBeforeTheFirstPressComesBackToWaiting) {
  open_try();
  visit->client().interrupt();
  visit->choose("Resume");
  visit->wait(10 * second);
  EXPECT_EQ(banner(), "Press to start");
}

TEST_F(Openings, ARankedTryWaitsOutOfItsPauseBudgetAndIsStillRanked) {
  open_try();
  visit->wait(api::pause_budget_ms * millisecond - second, second / 10);
  EXPECT_EQ(banner(), "Press to start");
  visit->wait(second + second / 10);
  EXPECT_EQ(banner(), "3");
  play_to_result();
  EXPECT_EQ(world.entries().at(0).timing, "ok");
}

TEST_F(Openings, TheDaysMedalsArriveByThemselvesAndLeadEveryPage) {
  EXPECT_THAT(visit->words(), Not(HasSubstr("Bronze")));
  world.board->set_targets();
  const Medals medals = api::from_json<api::Today>(world.handle({"GET", "/today"}).body)->medals.value();
  const std::string bronze = concat("Bronze: ", medals.bronze, "\n");
  visit->wait(4 * second);
  EXPECT_THAT(visit->words(), AllOf(HasSubstr(bronze), HasSubstr(concat("Gold: ", medals.gold))));

  visit->start_try();
  EXPECT_EQ(visit->view().stage.table_line(), concat("Bronze ", medals.bronze));
  play_to_result();
  const i32 score = visit->last_replay().summary.scores[0];
  EXPECT_THAT(visit->words(), HasSubstr(concat(medals.bronze - score, " more would win bronze.")));
  visit->choose("Board");
  EXPECT_THAT(visit->words(), HasSubstr(bronze));
}

TEST_F(Openings, AMedalWonShowsInPlayAndOnTheResult) {
  ClientOptions options = playing(world, "stars");
  std::get<PlayOptions>(options.opening).medals = Medals{0, 1, 1000};
  visit.emplace(world, device, options);
  EXPECT_EQ(visit->view().stage.table_line(), "Bronze! Next: Silver 1");
  visit->start_playing();
  while (visit->view().stage.banner.empty()) visit->wait(second / 10);
  EXPECT_EQ(visit->view().stage.table_line(), "Silver! Next: Gold 1000");
  play_to_result();
  EXPECT_THAT(visit->words(),
              AllOf(HasSubstr("Silver medal!"), HasSubstr("Silver: 1 won"), HasSubstr("Gold: 1000\n")));
}

TEST_F(Openings, EveryDailyGameHasPortraitsAndEachOfItsMapsHasMedals) {
  const MapMedals medals(content_files());
  for (const Game& game : world.games.all_versions()) {
    if (game.info().kind != Kind::daily) continue;
    auto setup = game.setup(1);
    for (const NamedMap& map : game.maps()) {
      setup.map = map;
      EXPECT_TRUE(medals.of(game, setup)) << "run tools/medals " << game.id();
    }
    setup.map.text += "\n";
    EXPECT_FALSE(medals.of(game, setup));
    visit->client().go(concat("games/", game.id()));
    EXPECT_THAT(visit->words(),
                AllOf(HasSubstr("You: "), HasSubstr("Danger: "), HasSubstr("Prize: "), HasSubstr("Gold: ")))
        << game.id();
  }
}

TEST_F(Openings, AMapsKeptMedalsAreWhatTheModelledPlayersGiveNow) {
  const Game& game = *world.games.find("stars");
  EXPECT_EQ(MapMedals(content_files()).of(game, game.setup(1)), medals_of_map(game, game.maps().front()))
      << "run tools/medals";
}

TEST_F(Openings, HardBotsPressMoreOftenThanEasyOnes) {
  const auto changes_by = [&](i32 step, std::string_view skill) {
    visit.emplace(world, device);
    visit->client().go("games/blocks-vs");
    visit->choose("Bots' skill", step);
    EXPECT_THAT(visit->words(), HasSubstr(concat("[Bots' skill] ", skill)));
    visit->choose("Play");
    visit->wait(12 * second);
    inputs_on_closing();
    return visit->last_replay().inputs.stretches().size();
  };
  EXPECT_GT(changes_by(1, "Hard") * 2, changes_by(-1, "Easy") * 3);
}

}  // namespace
}  // namespace tickade::test
