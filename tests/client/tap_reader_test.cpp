// Hands at a terminal that reports no key going up, judged by the masks that a game gets.
#include <gmock/gmock.h>

#include "client/input/hold_probe.hpp"
#include "client/input/keypad.hpp"
#include "client/play/pacer.hpp"
#include "games/registry.hpp"

namespace tickade {
namespace {

using testing::ElementsAre;

// When a system repeats a key, in milliseconds.
struct RepeatRate {
  i32 delay = 0;
  i32 period = 0;
};

constexpr auto repeat_rates =
    std::to_array<RepeatRate>({{250, 33}, {250, 92}, {375, 90}, {500, 30}, {500, 83}, {660, 40}});
constexpr Controls latched_eight_ways{.taps = button::a, .held = button::arrows, .touch = Touch::eight_way};
constexpr Controls tapped_eight_ways{.taps = button::all, .touch = Touch::eight_way};

const Game& first_version_of(std::string_view id) {
  static const Registry games = all_games();
  return *games.find(id, 1);
}

class Typist {
 public:
  explicit Typist(Controls controls) : keypad(controls) {}
  explicit Typist(const Game& game) : keypad(Keypad::of(game)) {}

  void wait(i32 milliseconds) {
    for (; milliseconds > 0; --milliseconds) {
      keypad.advance(millisecond);
      if (pacer_.ticks_in(millisecond) > 0) masks.push_back(keypad.next_tick());
    }
  }

  void tap(const char* code, i32 then_wait) {
    keypad.key({code}, {});
    wait(then_wait);
  }

  // Ends a period after the last repeat.
  void hold(const char* code, RepeatRate rate, i32 milliseconds) {
    tap(code, rate.delay);
    for (i32 time = rate.delay; time < milliseconds; time += rate.period) tap(code, rate.period);
  }

  i32 presses(Mask button) const {
    i32 count = 0;
    Mask before = button::none;
    for (const Mask mask : masks) count += (mask & ~std::exchange(before, mask) & button) != 0 ? 1 : 0;
    return count;
  }

  std::span<const Mask> last(i32 ticks) const { return std::span(masks).last(ticks); }

  Keypad keypad;
  std::vector<Mask> masks;

 private:
  Pacer pacer_{60};
};

TEST(TapReader, AHeldSpaceIsOneDropAtAnyRepeatRate) {
  for (const RepeatRate rate : repeat_rates) {
    Typist typist(first_version_of("blocks"));
    for (i32 holds = 1; holds <= 3; ++holds) {
      typist.hold("Space", rate, 1500);
      typist.wait(200);
      EXPECT_EQ(typist.presses(button::a), holds) << rate.delay << " ms, then every " << rate.period;
    }
  }
}

TEST(TapReader, AStallOfTheLinkDoesNotBreakAHold) {
  Typist typist(first_version_of("blocks"));
  typist.hold("Space", {500, 33}, 800);
  typist.wait(300);
  for (i32 bunched = 0; bunched < 9; ++bunched) typist.tap("Space", 0);
  typist.wait(1000);
  EXPECT_EQ(typist.presses(button::a), 1);
}

TEST(TapReader, AKeyThatWasDownBeforeTheRunActsOnce) {
  Typist typist(first_version_of("blocks"));
  typist.hold("Space", {33, 33}, 1000);
  typist.wait(1000);
  EXPECT_EQ(typist.presses(button::a), 1);
}

TEST(TapReader, TapsAtAnyHumanPaceAreEachOnePress) {
  for (const i32 gap : {110, 150, 250, 400, 500, 660, 900}) {
    for (const auto& [code, mask] : {std::pair("Space", button::a), std::pair("ArrowLeft", button::left)}) {
      Typist typist(first_version_of("blocks"));
      for (i32 taps = 0; taps < 6; ++taps) typist.tap(code, gap);
      typist.wait(200);
      EXPECT_EQ(typist.presses(mask), 6) << code << " every " << gap << " ms";
    }
  }
}

TEST(TapReader, APressThatIsKeptBackStillComesBeforeTheNextKey) {
  Typist typist(first_version_of("blocks"));
  typist.tap("Space", 400);
  typist.tap("Space", 40);
  typist.tap("ArrowLeft", 200);
  std::erase(typist.masks, button::none);
  EXPECT_THAT(typist.masks, ElementsAre(button::a, button::a, button::left));
}

TEST(TapReader, APauseDropsAPressThatWasKeptBack) {
  Typist typist(first_version_of("blocks"));
  typist.tap("Space", 400);
  typist.tap("Space", 40);
  typist.keypad.release_all();
  typist.wait(200);
  EXPECT_EQ(typist.presses(button::a), 1);
}

TEST(TapReader, OnceAHoldHasShownTheDelayOtherPressesDoNotWait) {
  Typist typist(first_version_of("blocks"));
  typist.hold("ArrowLeft", {500, 33}, 1000);
  typist.tap("Space", 350);
  typist.tap("Space", 17);
  EXPECT_EQ(typist.presses(button::a), 2);
}

TEST(TapReader, AHeldArrowOrTriggerStaysDownUntilItsRepeatsStop) {
  for (const RepeatRate rate : repeat_rates) {
    for (const auto& [code, mask] : {std::pair("Space", button::a), std::pair("ArrowLeft", button::left)}) {
      Typist typist(first_version_of("rocks"));
      typist.hold(code, rate, 1500);
      EXPECT_THAT(typist.last(45), testing::Each(mask)) << code << " every " << rate.period;
      EXPECT_EQ(typist.presses(mask), 2) << "the press, and the hold from its first repeat on";
      typist.wait(50);
      EXPECT_EQ(typist.masks.back(), button::none);
    }
  }
}

TEST(TapReader, TwoArrowsAtOnceAreADiagonalAndOneAfterTheOtherATurn) {
  Typist typist(latched_eight_ways);
  typist.tap("ArrowUp", 30);
  typist.hold("ArrowRight", {500, 33}, 1000);
  EXPECT_THAT(typist.last(20), testing::Each(button::up | button::right));
  typist.tap("Space", 100);
  EXPECT_EQ(typist.masks.back(), button::up | button::right);
  typist.tap("ArrowDown", 200);
  typist.tap("ArrowLeft", 200);
  EXPECT_EQ(typist.masks.back(), button::left);
}

TEST(TapReader, OneArrowOfADiagonalPressedAgainGoesStraight) {
  Typist typist(latched_eight_ways);
  typist.tap("ArrowUp", 30);
  typist.tap("ArrowRight", 400);
  typist.hold("ArrowRight", {500, 33}, 1000);
  EXPECT_THAT(typist.last(55), testing::Each(button::right));
}

TEST(TapReader, TwoTappedArrowsThatAreHeldBothStayDown) {
  Typist typist(tapped_eight_ways);
  typist.tap("ArrowUp", 30);
  typist.hold("ArrowLeft", {500, 33}, 1000);
  EXPECT_THAT(typist.last(20), testing::Each(button::up | button::left));
  typist.wait(100);
  EXPECT_EQ(typist.masks.back(), button::none);
}

TEST(TapReader, OnlyAGameOfEightWaysHasDiagonals) {
  const auto play = [](Controls controls) {
    Typist typist(controls);
    for (const char* code : {"KeyY", "PageUp", "End", "KeyN"}) typist.tap(code, 100);
    std::erase(typist.masks, button::none);
    return typist.masks;
  };
  using namespace button;
  EXPECT_THAT(play(tapped_eight_ways), ElementsAre(up | left, up | right, down | left, down | right));
  EXPECT_THAT(play({.taps = all}), ElementsAre());

  Typist typist({.held = arrows});
  typist.tap("ArrowUp", 30);
  typist.tap("ArrowRight", 100);
  EXPECT_EQ(typist.masks.back(), right);
}

TEST(HoldProbe, TellsGunsEnginesAndPumpsFromWhatActsOnceAPress) {
  for (const char* id :
       {"siege", "swarm", "crawler", "rocks", "tanks", "bubbles", "lander", "lancers", "burrow"})
    EXPECT_TRUE(holding_a_matters(first_version_of(id))) << id;
  for (const char* id : {"blocks", "blocks-vs", "jewels", "pipes", "blast", "claim", "kitchen", "strike",
                         "rally", "cycles", "intercept", "hoops", "heist"})
    EXPECT_FALSE(holding_a_matters(first_version_of(id))) << id;
}

}  // namespace
}  // namespace tickade
