#include <gmock/gmock.h>

#include "engine/game/kit/flood.hpp"
#include "games/snake/v1/game.hpp"
#include "support/scenario.hpp"
#include "support/source_files.hpp"

namespace tickade::snake::v1 {
namespace {

using Game = Scenario<Snake>;
using testing::ElementsAre;
using testing::HasSubstr;

std::string case_file(const std::string& name) { return read_source("src/games/snake/cases/" + name); }

// It starts at (6, 8), heading right, with no added walls and the fruit out of the way.
Game room() { return Game({.map = case_file("room.txt"), .seed = 7, .param = 0}); }

// "ticks score outcome length head_x head_y"
std::string result_of(Game& game, std::string_view inputs) {
  game.play(inputs);
  return concat(game.ticks(), " ", game.score(), " ", name_of(game.outcome()), " ", game.reading("length"),
                " ", game.reading("head_x"), " ", game.reading("head_y"));
}

std::vector<Point> added_walls(Game& game) {
  std::vector<Point> walls;
  for (const Point cell : cells_of(largest)) {
    if (game.run().play().level.floor[cell] && !game->floor[cell]) walls.push_back(cell);
  }
  return walls;
}

Point ahead(Game& game) { return game->body.head() + step(game->steering.heading()); }

// Puts the fruit in its way and gives the points that it pays.
i32 feed(Game& game) {
  const i32 before = game.score();
  game->fruit = ahead(game);
  EXPECT_TRUE(game.play_until(EventKind::eat));
  return game.score() - before;
}

TEST(SnakeV1, MatchesTheWorkedExamples) {
  Game walled({.map = case_file("room.txt"), .seed = 7, .param = 4});
  EXPECT_THAT(added_walls(walled), ElementsAre(Point{3, 1}, Point{14, 1}, Point{12, 8}, Point{10, 15}));
  EXPECT_EQ(walled->fruit, (Point{3, 7}));
  EXPECT_EQ(result_of(walled, "0*200"), "48 0 lost 3 11 8");

  Game u_turn = room();
  EXPECT_EQ(u_turn->fruit, (Point{3, 1}));
  EXPECT_EQ(result_of(u_turn, "1 4 0*200"), "56 0 lost 3 1 7");

  Game circling = room();
  EXPECT_EQ(result_of(circling, case_file("circle.inputs")), "900 0 lost 3 6 8");
  Game lengthy({.map = case_file("room.txt"), .seed = 7, .param = 4});
  EXPECT_EQ(result_of(lengthy, case_file("long.inputs")), "1518 945 lost 29 1 10");
  Game filling({.map = case_file("tiny.txt"), .seed = 3, .param = 0});
  EXPECT_EQ(result_of(filling, case_file("fill.inputs")), "326 855 won 16 0 1");
}

TEST(SnakeV1, MatchesTheReferenceRuns) {
  const std::string text = case_file("runs.txt");
  LineReader lines(text);
  i32 runs = 0;
  while (const auto line = lines.next()) {
    if (line->is_comment()) continue;
    const auto parts = split(line->text, '|');
    const auto figures = words_of(parts[0]);
    Game game({join(split(parts[1], '/'), "\n"), static_cast<u32>(*parse_whole(figures[0])),
               static_cast<i32>(*parse_whole(figures[1]))});
    EXPECT_EQ(result_of(game, parts[2]), join(std::span(figures).subspan(2), " ")) << "line " << line->number;
    ++runs;
  }
  EXPECT_EQ(runs, 32);
}

TEST(SnakeV1, FacesTheLongestRunAndBreaksTiesRightLeftDownUp) {
  const auto heading = [](const char* map) { return Game({.map = map, .param = 0})->steering.heading(); };
  EXPECT_EQ(heading(".....\n.....\n..p..\n.....\n....."), Direction::right);
  EXPECT_EQ(heading(".....\n.....\n...p..\n.....\n....."), Direction::left);
  EXPECT_EQ(heading("....\n....\n.px.\n....\n...."), Direction::down);
  EXPECT_EQ(heading("....\n....\n....\n.px.\n....\n...."), Direction::up);
  EXPECT_EQ(heading("p...\n....\n....\n...."), Direction::left);  // the body must fit behind it
}

TEST(SnakeV1, RefusesAMapThatCannotBePlayed) {
  EXPECT_THAT(Game::refusal("....\n....\n....\n...."), HasSubstr("map:1: the map has no start"));
  EXPECT_THAT(Game::refusal("p...\n....\n..p.\n...."), HasSubstr("map:3:3: the map has more than one start"));
  EXPECT_THAT(Game::refusal("p.x.\n..x.\nxxx.\n...."), HasSubstr("map:1:1: the start needs two floor cells"));
  EXPECT_THAT(Game::refusal("..px\nxxxx\n....\n...."), HasSubstr("no room for fruit"));
  EXPECT_THAT(Game::refusal("..p\n...\n..."), HasSubstr("from 4x4 to 20x22"));
}

TEST(SnakeV1, FloorThatCannotBeReachedIsWall) {
  EXPECT_EQ(Game({.map = "..p.\n....\nxxxx\n....", .param = 0})->floor_cells.size(), 8);
}

TEST(SnakeV1, AddedWallsKeepClearOfTheStartAndLeaveNoDeadEndOrIsland) {
  const Registry games = all_games();
  for (u32 seed = 0; seed < 20; ++seed) {
    Game game({.map = games.find("snake")->maps()[seed % 5].text, .seed = seed, .param = 12});
    const Point start = game->body.head();
    const auto is_floor = [&](Point cell, i32 = 0) { return game->floor.get(cell); };
    EXPECT_EQ((Flood<20, 22>(start, is_floor).count()), game->floor_cells.size());
    EXPECT_GE(added_walls(game).size(), 10);
    for (const Point wall : added_walls(game)) EXPECT_GT(manhattan(wall, start), 5);
    for (const Point cell : game->floor_cells) {
      EXPECT_GE(std::ranges::count_if(directions, [&](Direction way) { return is_floor(cell + step(way)); }),
                2);
    }
  }
}

TEST(SnakeV1, GivesUpAWallAfterTwelveDraws) {
  Game game({.map = case_file("tiny.txt"), .seed = 9, .param = 2});
  Rng expected(9);
  for (i32 draw = 0; draw < 2 * 12 + 1; ++draw) expected.next();
  EXPECT_EQ(game.run().progress().script.state(), expected.state());
}

TEST(SnakeV1, FoodGoesToTheNextFreeCellAndWrapsRound) {
  const auto place = [](i32 first_taken, i32 last_taken) {
    Rng script(42);  // draws 6 of 10
    return place_food(
        script, 10,
        [](i32 index) {
          return Point{index, 0};
        },
        [&](Point cell) { return cell.x >= first_taken && cell.x <= last_taken; });
  };
  EXPECT_EQ(place(0, 5), (Point{6, 0}));
  EXPECT_EQ(place(6, 7), (Point{8, 0}));
  EXPECT_EQ(place(6, 9), (Point{0, 0}));
  EXPECT_EQ(place(0, 9), std::nullopt);
}

TEST(SnakeV1, QueuesTwoTurnsAndDropsTheRest) {
  const auto head_after = [](std::string_view inputs) {
    Game game = room();
    game.play(inputs);
    EXPECT_EQ(game.ticks(), 24);
    return game->body.head();
  };
  EXPECT_EQ(head_after("4 0*23"), (Point{9, 8}));      // a reversal
  EXPECT_EQ(head_after("8 1 4 0*21"), (Point{4, 7}));  // the heading takes no place in the queue
  EXPECT_EQ(head_after("1 2 0*22"), (Point{6, 5}));    // reverses the last one queued
  EXPECT_EQ(head_after("1 4 2 0*21"), (Point{4, 7}));  // a third
  EXPECT_EQ(head_after("5 0*23"), (Point{4, 7}));      // up before left
  EXPECT_EQ(head_after("4 5*23"), (Point{6, 5}));      // left was already down
}

TEST(SnakeV1, MayFollowItsTailButNotBiteItself) {
  for (const auto& [meals, outcome] : {std::pair{1, Outcome::playing}, {2, Outcome::lost}}) {
    Game game = room();
    for (i32 meal = 0; meal < meals; ++meal) feed(game);
    game->fruit = {1, 1};
    game.play("1*8 4*8 2*8");
    EXPECT_EQ(game.outcome(), outcome);
  }
}

TEST(SnakeV1, LeavingTheGridKillsAndTheBodyStaysPut) {
  Game game({.map = case_file("tiny.txt"), .seed = 3, .param = 0});
  EXPECT_EQ(result_of(game, "1*20"), "8 0 lost 3 2 0");
  EXPECT_TRUE(game.noted(EventKind::die));
}

TEST(SnakeV1, EveryFourthFruitQuickensItAndRaisesThePay) {
  for (const auto& [eaten, interval, pay, next] :
       {std::array{0, 8, 10, 8}, {3, 8, 10, 7}, {4, 7, 15, 7}, {19, 4, 30, 3}, {23, 3, 35, 3}}) {
    Game game = room();
    game->eaten = eaten;
    game->interval = interval;
    EXPECT_EQ(feed(game), pay);
    EXPECT_EQ(game.ticks(), interval);
    EXPECT_EQ(game->interval, next);
    EXPECT_EQ(game->hunger, 0);
  }
}

TEST(SnakeV1, EveryFifthFruitBringsABugFor150Ticks) {
  Game game = room();
  for (const i32 life : {0, 0, 0, 0, 150}) {
    feed(game);
    EXPECT_EQ(game->bug_life, life);
  }
  game->bug = ahead(game);
  game->bug_life = game->interval;
  EXPECT_FALSE(game.play_until(EventKind::bonus));
}

TEST(SnakeV1, ABugPaysByItsLifeAndFeedsWithoutGrowth) {
  for (const auto& [life, pay] : {std::pair{1, 55}, {30, 55}, {31, 60}, {142, 75}}) {
    Game game = room();
    game->bug = ahead(game);
    game->bug_life = life + 8;
    EXPECT_EQ(result_of(game, "0*8"), concat("8 ", pay, " playing 3 7 8"));
    EXPECT_EQ(game->hunger, 0);
    EXPECT_EQ(game->bug_life, 0);
  }
}

TEST(SnakeV1, FruitThatLandsOnTheBugRemovesIt) {
  Game scout = room();
  feed(scout);
  Game game = room();
  game->bug = scout->fruit;
  game->bug_life = 100;
  feed(game);
  EXPECT_EQ(game->fruit, scout->fruit);
  EXPECT_EQ(game->bug_life, 0);
}

TEST(SnakeV1, WithNoCellLeftThereIsNoBug) {
  Game game({.map = "..p..\nxxxxx\nxxxxx\nxxxxx", .param = 0});
  game->eaten = 4;
  feed(game);
  EXPECT_EQ(game->bug_life, 0);
  EXPECT_EQ(feed(game), 15 + 500);
  EXPECT_EQ(game.outcome(), Outcome::won);
}

TEST(SnakeV1, FoodOnTheLastTickSavesItFromStarving) {
  Game game = room();
  game->hunger = starving - 8;
  feed(game);
  EXPECT_EQ(game.outcome(), Outcome::playing);
}

TEST(SnakeV1, AStepChangesFewTerminalCells) {
  for (const i32 scale : {1, 2}) {
    Game game;
    DrawList list;
    CellPicture last;
    i32 changed = 0;
    i32 steps = 0;
    while (game.ticks() < 900) {
      game.run().step(game.run().bots());
      game.run().render(list);
      const CellPicture now = rasterise(list, {.scale = scale});
      for (i32 at = 0; at < count_of(last.cells); ++at) changed += last.cells[at] == now.cells[at] ? 0 : 1;
      steps += game->since_step == 0 ? 1 : 0;
      last = now;
    }
    EXPECT_LE(changed, steps * 7 * scale * scale);
  }
}

}  // namespace
}  // namespace tickade::snake::v1
