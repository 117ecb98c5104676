#include "client/input/button_feed.hpp"

#include <gmock/gmock.h>

#include "client/input/keypad.hpp"
#include "engine/base/rng.hpp"

namespace tickade {
namespace {

using namespace button;
using testing::ElementsAre;

std::vector<Mask> next_ticks(ButtonFeed& feed, i32 count) {
  std::vector<Mask> masks(count);
  for (Mask& mask : masks) mask = feed.next_tick();
  return masks;
}

TEST(ButtonFeed, SpreadsPressesWithinOneTickOverSeveralInOrder) {
  ButtonFeed feed({.taps = arrows});
  feed.tap(left);
  feed.tap(up);
  EXPECT_THAT(next_ticks(feed, 3), ElementsAre(left, up, none));

  feed.press(left);
  feed.press(up);
  EXPECT_THAT(next_ticks(feed, 3), ElementsAre(left, left | up, left | up));
}

TEST(ButtonFeed, APressAndReleaseBetweenTicksIsOnePressAndTwoAreTwo) {
  ButtonFeed feed({.held = all});
  for (i32 taps = 0; taps < 2; ++taps) {
    feed.press(a);
    feed.release(a);
  }
  EXPECT_THAT(next_ticks(feed, 5), ElementsAre(a, none, a, none, none));
}

TEST(ButtonFeed, WithoutReleasesAHeldButtonStaysOnUntilAnotherKey) {
  ButtonFeed feed({.taps = a, .held = left | right});
  feed.tap(left);
  feed.tap(left);
  EXPECT_THAT(next_ticks(feed, 3), ElementsAre(left, left, left));
  feed.tap(a);
  EXPECT_THAT(next_ticks(feed, 2), ElementsAre(left | a, left));
  feed.tap(right);
  EXPECT_THAT(next_ticks(feed, 2), ElementsAre(right, right));
  feed.tap(none);
  EXPECT_THAT(next_ticks(feed, 1), ElementsAre(none));
}

TEST(ButtonFeed, AutoRepeatDoesNotDelayTheNextKey) {
  ButtonFeed feed({.taps = arrows});
  for (i32 tick = 0; tick < 100; ++tick) {
    feed.tap(right);
    feed.next_tick();
  }
  feed.tap(up);
  EXPECT_THAT(next_ticks(feed, 3), testing::Contains(up));
}

TEST(ButtonFeed, EveryPressReachesTheGameOnceAndInOrder) {
  for (u32 seed = 0; seed < 200; ++seed) {
    Rng rng(seed);
    ButtonFeed feed({.held = all});
    std::vector<Mask> pressed;
    std::vector<Mask> seen;
    Mask before = none;
    const auto tick = [&] {
      const Mask now = feed.next_tick();
      if ((now & ~before) != 0) seen.push_back(now & ~before);
      before = now;
    };
    for (i32 event = 0; event < 30; ++event) {
      const Mask one = Mask{1} << rng.below(count);
      const i32 what = rng.below(3);
      if (what == 0) tick();
      if (what == 1) feed.release(one);
      if (what == 2) feed.press(pressed.emplace_back(one));
    }
    feed.release(all);
    for (i32 rest = 0; rest < 64; ++rest) tick();
    ASSERT_EQ(seen, pressed) << "seed " << seed;
    ASSERT_EQ(before, none) << "seed " << seed;
  }
}

TEST(Keypad, ALatchedArrowLetsGoAtItsOwnPlayersDeath) {
  Keypad keypad({.held = button::arrows});
  keypad.key({"ArrowLeft"}, {});
  keypad.hear({EventKind::die, 1}, 0);
  EXPECT_EQ(keypad.next_tick(), button::left);
  keypad.hear({EventKind::die, 0}, 0);
  EXPECT_EQ(keypad.next_tick(), button::none);
}

}  // namespace
}  // namespace tickade
