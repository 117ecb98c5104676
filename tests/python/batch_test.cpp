// What Python cannot see of the native batch. These also run under the sanitizers.
#include "apps/python/native/batch.hpp"

#include <gmock/gmock.h>

#include "conformance/checks/allocations.hpp"
#include "games/registry.hpp"

namespace tickade::learning {
namespace {

constexpr i32 episodes = 2;

std::unique_ptr<Batch> started_batch(const Game& game, Sight sight) {
  Terms terms{.setup = game.setup(0),
              .sight = sight,
              .frame_skip = 8,
              .sticky = 0.25,
              .most_ticks = 400,
              .record = true};
  for (Mask mask = 0; mask <= button::all; ++mask) terms.actions.push_back(mask);
  auto batch = *Batch::make(game, terms, episodes, 1);
  for (i32 index = 0; index < episodes; ++index) {
    batch->episode(index).restart(index);
    batch->show(index);
  }
  return batch;
}

TEST(Batch, NoStepAllocatesInAnyGameEvenAsEpisodesEnd) {
  Rng dice(1);
  for (const Game& game : all_games()) {
    for (const Sight sight : {Sight::pixels, Sight::grid, Sight::values}) {
      const auto batch = started_batch(game, sight);
      std::vector<i64> actions(batch->outputs().rewards.size());
      const u64 before = conformance::allocations();
      for (i32 step = 0; step < 60; ++step) {
        for (i64& action : actions) action = dice.below(button::all + 1);
        require(bool{batch->choose(actions)});
        batch->step();
      }
      EXPECT_EQ(conformance::allocations(), before) << game.id() << " with sight " << static_cast<i32>(sight);
    }
  }
}

TEST(Batch, AStateFromAnotherBuildIsRefused) {
  const Registry games = all_games();
  const auto batch = started_batch(*games.begin(), Sight::values);
  const std::string saved = batch->episode(0).save("ours");
  EXPECT_TRUE(batch->episode(1).restore(saved, "ours"));
  EXPECT_THAT(batch->episode(1).restore(saved, "theirs").error().cause, testing::HasSubstr("another build"));
}

TEST(Crew, DoesEveryPieceOnceARound) {
  for (const auto& [members, pieces] : {std::pair{1, 5}, {2, 2}, {3, 100}, {4, 7}}) {
    std::vector<i32> times(pieces);
    Crew crew(members, pieces, [&](i32, i32 first, i32 end) {
      for (i32 piece = first; piece < end; ++piece) ++times[piece];
    });
    for (i32 round = 1; round <= 200; ++round) {
      crew.run();
      ASSERT_EQ(std::ranges::count(times, round), pieces);
    }
  }
}

}  // namespace
}  // namespace tickade::learning
