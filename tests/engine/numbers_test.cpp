#include <algorithm>
#include <cmath>
#include <deque>
#include <numbers>
#include <set>

#include <gmock/gmock.h>

#include "engine/base/date.hpp"
#include "engine/game/kit/sweep.hpp"
#include "engine/game/kit/timing.hpp"
#include "engine/game/kit/torus.hpp"
#include "engine/game/plain_state.hpp"
#include "support/scenario.hpp"

namespace tickade {
namespace {

struct WithPointer {
  const char* name;
};
struct WithView {
  std::array<std::string_view, 2> names;
};
struct WithPointerInList : Rng {
  List<WithPointer, 2> items;
};
static_assert(WithoutPointers<List<FixedPoint, 4>>);
static_assert(!WithoutPointers<WithPointer>);
static_assert(!WithoutPointers<Reading>);
#ifdef __clang__
static_assert(!WithoutPointers<WithView>);
static_assert(!WithoutPointers<WithPointerInList>);
#endif

TEST(Generator, GivesThePublishedVectors) {
  Rng rng(42);
  for (const u32 expected : {2581720956U, 1925393290U, 3661312704U}) EXPECT_EQ(rng.next(), expected);
  rng = Rng(1);
  for (const i32 expected : {4, 1, 4, 6, 6}) EXPECT_EQ(1 + rng.below(6), expected);
  rng = Rng(2026);
  for (const i32 expected : {3, 2, 4}) EXPECT_EQ(rng.between(1, 6), expected);
}

TEST(Generator, ShufflesEveryItemToEveryPlaceAlike) {
  Rng rng(3);
  std::array<i32, 16> counts{};
  for (i32 round = 0; round < 4000; ++round) {
    std::array items{0, 1, 2, 3};
    rng.shuffle(items);
    for (i32 place = 0; place < 4; ++place) ++counts[items[place] * 4 + place];
  }
  for (const i32 count : counts) EXPECT_NEAR(count, 1000, 100);
}

TEST(Generator, DerivesAnotherStreamForEachSeedAndBranch) {
  std::set<u32> states;
  for (u32 number = 0; number < 400; ++number) states.insert(Rng(number / 20).derive(number % 20).state());
  EXPECT_EQ(states.size(), 400);
}

TEST(FixedPoint, KeepsDecimalsExactAndMirrorsRoundZero) {
  EXPECT_EQ((0.15_fx * 2.4_fx).thousandths(), 360);
  EXPECT_EQ(Fixed(1) / 3, 0.333_fx);
  EXPECT_EQ(Fixed(-1) / 3, -0.333_fx);
  EXPECT_EQ(concat(0.15_fx, " ", -0.005_fx, " ", Fixed(100), " ", Fixed(0)), "0.15 -0.005 100 0");
}

TEST(FixedPoint, RoundsAsRealNumbersDoAndReadsWhatItWrites) {
  Rng rng(5);
  for (i32 round = 0; round < 3000; ++round) {
    const Fixed value = Fixed::from_thousandths(rng.between(-200, 200) * i64{rng.one_in(2) ? 250 : 7});
    const double real = value.thousandths() / 1000.0;
    EXPECT_EQ(value.floor(), std::floor(real));
    EXPECT_EQ(value.ceil(), std::ceil(real));
    EXPECT_EQ(value.round(), std::floor(real + 0.5));
    EXPECT_EQ(parse_decimal(concat(value)), value);
  }
}

TEST(CheckedDeathTest, OverflowAndBadIndexesStopTheProgram) {
  EXPECT_DEATH(static_cast<void>(Fixed(2'000'000) * 2), "");
  EXPECT_DEATH((List<i32, 2>()[0]), "");
  EXPECT_DEATH((Queue<i32, 2>().pop()), "");
  EXPECT_DEATH((Grid<i32, 2, 2>()[{2, 0}]), "");
}

TEST(Containers, BehaveLikeTheStandardOnes) {
  Rng rng(8);
  Queue<i32, 5> queue;
  List<i32, 5> list;
  std::deque<i32> model;
  for (i32 item = 0; item < 1000; ++item) {
    if (queue.empty() || (!queue.full() && rng.one_in(2))) {
      queue.push(item);
      list.push(item);
      model.push_back(item);
    } else {
      EXPECT_EQ(queue.pop(), model.front());
      rng.one_in(2) ? list.erase(0) : list.erase_if([&](i32 kept) { return kept == model.front(); });
      model.pop_front();
    }
    ASSERT_TRUE(std::ranges::equal(list, model));
    for (i32 at = 0; at < count_of(model); ++at) ASSERT_EQ(queue[at], model[at]);
  }
}

TEST(Geometry, BoxesThatShareOnlyAnEdgeDoNotOverlap) {
  const Box box{0, 0, 10, 10};
  EXPECT_TRUE(box.overlaps(box.moved({9, -9})));
  for (const Direction way : directions) EXPECT_FALSE(box.overlaps(box.moved(step(way) * 10)));
}

TEST(Days, ReadOnlyDatesThatExist) {
  EXPECT_EQ((*Day::parse("2024-02-28") + 2).text(), "2024-03-01");
  EXPECT_EQ(Day::parse("1970-01-05")->weekday(), 0);
  for (const char* text : {"2023-02-29", "2024-13-01", "2024-1-01", "2024-01-+1", ""})
    EXPECT_FALSE(Day::parse(text));
}

TEST(Angles, AgreeWithTheMathsLibrary) {
  for (i32 degrees = -400; degrees <= 400; ++degrees) {
    EXPECT_EQ(sine(degrees).thousandths(), std::lround(1000 * std::sin(degrees * std::numbers::pi / 180)));
    EXPECT_EQ(angle_of(towards(degrees) * 50), wrap(degrees, 360));
    EXPECT_EQ(turned({0, -1}, degrees), towards(degrees));
  }
  EXPECT_EQ(length({-300, 400}), 500);
  EXPECT_EQ(turn_between(350, 10), 20);
}

TEST(Sweep, FindsWhatBothEndsOfAMoveMiss) {
  EXPECT_TRUE(sweeps_circle({-50, 3}, {100, 0}, 3));
  EXPECT_FALSE(sweeps_circle({-50, 3.1_fx}, {100, 0}, 3));
  EXPECT_FALSE(sweeps_circle({-50, 0}, {-100, 0}, 3));
  EXPECT_TRUE(sweeps_circle({1, 1}, {}, 3));

  FixedPoint at;
  FixedPoint heading{1, 0};
  bounce_along(at, heading, 30, 1, [](FixedPoint place) { return place.x == 10; });
  EXPECT_EQ(at.x, -11);
  EXPECT_EQ(heading.x, -1);
}

TEST(JoinedEdges, GiveTheShortWayAndEveryImage) {
  const Torus torus{{0, 8, 100, 50}};
  EXPECT_EQ(torus.wrap({-1, 58}), (FixedPoint{99, 8}));
  EXPECT_EQ(torus.offset({95, 10}, {5, 55}), (FixedPoint{10, -5}));
  std::vector<Point> images;
  torus.each_image({98, 30}, 4, [&](Point at) { images.push_back(at); });
  EXPECT_THAT(images, testing::ElementsAre(Point{-2, 30}, Point{98, 30}));
}

TEST(Timing, AHeldKeyFiresAtOnceAndThenRepeats) {
  KeyRepeat<4, 2> key;
  std::string fired;
  for (const char held : std::string_view("#########.##")) fired += key.fires(held == '#') ? '!' : '.';
  EXPECT_EQ(fired, "!...!.!.!.!.");
}

}  // namespace
}  // namespace tickade
