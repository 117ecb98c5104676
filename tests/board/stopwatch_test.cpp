// The stopwatch alone, against a model of a client that meets every kind of trouble.
#include <gtest/gtest.h>

#include "board/attempts/timing.hpp"
#include "engine/base/rng.hpp"
#include "engine/protocol/api.hpp"

namespace tickade::board {
namespace {

using namespace std::chrono_literals;

// It plays on while a piece is on its way, and sends the next once that one is answered.
class ModelClient {
 public:
  // `speed` is in hundredths of the true one.
  ModelClient(u32 seed, i32 speed)
      : dice_(seed), speed_(speed), length_(between(speed == 100 ? 1s : 40s, 300s)) {}

  Timing play_calmly() {
    while (stored_ < length_) {
      wait(2s * 100 / speed_);
      upload(between(0s, 200ms));
    }
    return watch_.timing;
  }

  Timing play_through_trouble() {
    while (stored_ < length_) {
      wait(between(100ms, 2s));
      if (dice_.one_in(15)) pause(any_length());
      if (dice_.one_in(25)) reload(any_length());
      if (dice_.one_in(25) && steps_left_-- > 0) now_ += between(-7s, 7s);
      if (dice_.one_in(10)) wait(any_length());  // offline
      if (dice_.one_in(10)) lose_replies();
      upload(dice_.one_in(10) ? any_length() : between(0s, 300ms));
    }
    return watch_.timing;
  }

 private:
  Duration between(Duration least, Duration most) {
    return Duration(dice_.between(static_cast<i32>(least.count()), static_cast<i32>(most.count())));
  }

  Duration any_length() { return between(1s, dice_.one_in(4) ? 600s : 20s); }

  void wait(Duration time) {
    now_ += time;
    played_ = std::min(played_ + time * speed_ / 100, length_);
  }

  void pause(Duration time) {
    now_ += time;
    paused_ = std::min(paused_ + time, Duration(api::pause_budget_ms));
  }

  void reload(Duration absence) {
    now_ += absence;
    watch_.resume(now_);
    paused_ = std::max(watch_.paused - (played_ - stored_), 0ms);
  }

  // The board hears the same piece again and again.
  void lose_replies() {
    const Duration sent = played_;
    for (i32 repeats = dice_.between(1, 5); repeats > 0; --repeats) {
      deliver(sent);
      wait(between(2s, 10s));
    }
  }

  void upload(Duration delay) {
    const Duration sent = played_;
    wait(delay);
    deliver(sent);
  }

  void deliver(Duration log) {
    watch_.hear(now_, paused_);
    if (log > stored_) watch_.judge(log, log - stored_);
    stored_ = log;
  }

  Rng dice_;
  i32 speed_;
  Duration length_;
  Instant now_{24h};
  Stopwatch watch_{now_, now_};
  Duration played_{};
  Duration paused_{};
  Duration stored_{};
  i32 steps_left_ = 2;
};

TEST(Stopwatch, ARunAtTrueSpeedIsRankedWhateverItMeets) {
  std::vector<u32> unranked;
  for (u32 seed = 0; seed < 20'000; ++seed) {
    const Timing timing = ModelClient(seed, 100).play_through_trouble();
    if (timing == Timing::slow || timing == Timing::fast) unranked.push_back(seed);
  }
  EXPECT_EQ(unranked, std::vector<u32>()) << unranked.size() << " seeds";
}

TEST(Stopwatch, SteadySlowOrFastMotionIsCaught) {
  for (u32 seed = 0; seed < 200; ++seed) {
    for (const i32 speed : {15, 25, 33, 50, 66})
      ASSERT_EQ(ModelClient(seed, speed).play_calmly(), Timing::slow) << seed << " at " << speed;
    for (const i32 speed : {110, 150, 200, 1000})
      ASSERT_EQ(ModelClient(seed, speed).play_calmly(), Timing::fast) << seed << " at " << speed;
    ASSERT_EQ(ModelClient(seed, 100).play_calmly(), Timing::ok) << seed;
  }
}

}  // namespace
}  // namespace tickade::board
