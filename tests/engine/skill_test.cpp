// The modelled players keep to a person's limits, on toy games that measure them and on real ones.
#include <gmock/gmock.h>

#include "engine/game/adapter.hpp"
#include "engine/skill/modelled_player.hpp"
#include "engine/skill/modelled_runs.hpp"
#include "games/registry.hpp"

namespace tickade {
namespace {

constexpr auto toy_files = std::to_array<File>({{"maps/1-plain.txt", ""}});

// A lamp lights, and the game adds up how late A comes. With param 0 it lights by chance, and with 1 on a
// beat.
struct Lamp {
  using Play = PlayOn<Map>;

  static constexpr i32 beat = 120;
  static constexpr i32 rounds = 201;
  static constexpr Info info{.id = "lamp", .param = {.range = {0, 1}}, .controls = {.taps = button::a}};

  i32 lit_for = 0;
  i32 dark_for = 0;
  List<i32, rounds> delays;

  void start(Play& /*play*/) {}

  void update(Play& play) {
    if (lit_for > 0 && play.pressed(button::a)) {
      delays.push(std::exchange(lit_for, 0) - 1);
      dark_for = 0;
      if (delays.full()) play.end(Outcome::won);
    } else if (lit_for > 0 || (++dark_for >= beat && (play.param() == 1 || play.chance().one_in(600)))) {
      ++lit_for;
    }
  }

  void render(const Play& /*play*/, Canvas /*canvas*/, i32 /*player*/) const {}
  Mask bot(const Play& /*play*/, i32 /*player*/) const { return lit_for > 0 ? button::a : button::none; }
  Readings inspect(const Play& /*play*/) const { return {}; }
};

// In milliseconds, least first.
std::vector<i32> delays_of(Skill skill, i32 param) {
  const Game game = make_game<Lamp>(toy_files);
  Setup setup = game.setup(1);
  setup.param = param;
  const auto run = *game.start(setup);
  ModelledPlayer player(*run, skill);
  while (!run->over()) run->step(player.next(*run));
  std::vector<i32> delays;
  for (const i32 ticks : static_cast<RunOf<Lamp>&>(*run).game().delays) delays.push_back(ticks * 1000 / 60);
  std::ranges::sort(delays);
  return delays;
}

TEST(ModelledPlayer, MeetsChanceAfterItsReactionTime) {
  for (const auto& [skill, ms] :
       {std::pair{Skill::novice, 400}, {Skill::regular, 300}, {Skill::expert, 220}}) {
    const std::vector<i32> delays = delays_of(skill, 0);
    EXPECT_NEAR(delays[delays.size() / 2], ms, 40) << name_of(skill);
  }
}

TEST(ModelledPlayer, MeetsABeatNearlyOnTimeButSometimesLapses) {
  const std::vector<i32> delays = delays_of(Skill::novice, 1);
  EXPECT_LT(delays[delays.size() / 4], 100);
  EXPECT_GT(delays.back(), 500);
}

std::vector<Mask> masks_of(const Game& game, Skill skill, u32 seed) {
  const auto run = *game.start(game.setup(3));
  ModelledPlayer player(*run, skill, 0, seed);
  std::vector<Mask> masks;
  while (!run->over() && run->ticks() < 20 * game.info().hz) run->step(masks.emplace_back(player.next(*run)));
  return masks;
}

TEST(ModelledPlayer, PressesNoFasterAndNoShorterThanAPerson) {
  const Registry games = all_games();
  for (const auto& [skill, most] : {std::pair{Skill::novice, 3}, {Skill::regular, 5}, {Skill::expert, 7}}) {
    i32 busiest = 0;
    for (const Game* game : games.newest()) {
      const i32 hz = game->info().hz;
      const std::vector<Mask> masks = masks_of(*game, skill, 0);
      std::vector<i32> presses;
      i32 changed = -hz;
      for (i32 tick = 1; tick < count_of(masks); ++tick) {
        if (masks[tick] == masks[tick - 1]) continue;
        ASSERT_GE((tick - std::exchange(changed, tick)) * 1000, 60 * hz) << game->id() << ", tick " << tick;
        if ((masks[tick] & ~masks[tick - 1]) != 0) presses.push_back(tick);
        std::erase_if(presses, [&](i32 earlier) { return earlier <= tick - hz; });
        busiest = std::max(busiest, count_of(presses));
      }
    }
    EXPECT_EQ(busiest, most) << name_of(skill);
  }
}

TEST(ModelledPlayer, RepeatsItselfOnlyForTheSameSeed) {
  const Registry games = all_games();
  const Game& game = *games.find("bricks");
  EXPECT_EQ(masks_of(game, Skill::regular, 1), masks_of(game, Skill::regular, 1));
  EXPECT_NE(masks_of(game, Skill::regular, 1), masks_of(game, Skill::regular, 2));
}

TEST(Medals, AreSharesOfEachMedianInRoundFiguresAndInOrder) {
  EXPECT_EQ(medals_from({{{9000, 1, 1900}, {5000}, {100'000}}}), (Medals{660, 2500, 75'000}));
  EXPECT_EQ(medals_from({{{0}, {0}, {0}}}), (Medals{1, 2, 3}));
  EXPECT_EQ(medals_from({{{6000}, {2000}, {2000}}}), (Medals{2100, 2200, 2300}));
}

TEST(Medals, AreWonByReachingThem) {
  constexpr Medals medals{10, 20, 30};
  EXPECT_EQ(medals.won_by(9), std::nullopt);
  EXPECT_EQ(medals.won_by(20), Medal::silver);
  EXPECT_EQ(medals.next_after(20), Medal::gold);
  EXPECT_EQ(medals.next_after(30), std::nullopt);
}

TEST(Medals, NeedOneWholeRunOfEachSkill) {
  const Registry games = all_games();
  const auto run = *games.start(games.find("stars")->setup(1));
  const auto within = [&](i32 whole_runs) {
    i32 begun = 0;
    return find_medals(*run, std::array{1U}, [&] { return run->ticks() == 0 && ++begun > whole_runs; });
  };
  EXPECT_FALSE(within(2));
  EXPECT_TRUE(within(3));
}

}  // namespace
}  // namespace tickade
