#include "engine/replay/replay.hpp"

#include <gmock/gmock.h>

#include "games/registry.hpp"
#include "support/saved_forms.hpp"

namespace tickade {
namespace {

using testing::HasSubstr;

std::string read_inputs(std::string_view text, i32 players = 1) {
  const auto log = InputLog::parse(text, players);
  return log ? log->text(players) : log.error().in_file("i");
}

// Short tokens have a reader of their own, which a text of five bytes never reaches.
TEST(Inputs, ReadTheSameInTheMiddleOfALog) {
  constexpr std::string_view characters = "019*, \nx";
  Rng rng(1);
  for (i32 round = 0; round < 20'000; ++round) {
    std::string text;
    while (text.size() < 5) text += characters[rng.below(count_of(characters))];
    const auto alone = InputLog::parse(text);
    const auto amid = InputLog::parse(concat("4 ", text, " 2 16 16"));
    ASSERT_EQ(bool{amid}, bool{alone}) << text;
    ASSERT_EQ(amid ? amid->slice(1, amid->ticks() - 3).text() : amid.error().cause,
              alone ? alone->text() : alone.error().cause);
  }
}

TEST(Inputs, JoinEqualNeighbours) {
  EXPECT_EQ(read_inputs(" 0*12\n8*20\t8*4 2 002"), "0*12 8*24 2*2");
  EXPECT_EQ(read_inputs("8,4,0*30 1,0,31", 3), "8,4,0*30 1,0,31");
  EXPECT_EQ(read_inputs(""), "");
}

TEST(Inputs, AnErrorNamesTheToken) {
  EXPECT_THAT(read_inputs("1\n2 32"), HasSubstr("i:2:3: bad input '32': a mask is from 0 to 31"));
  EXPECT_THAT(read_inputs("1*0"),
              HasSubstr("i:1:1: bad input '1*0': the number of ticks must be at least 1"));
  EXPECT_THAT(read_inputs("1,2"), HasSubstr("one player"));
  EXPECT_THAT(read_inputs("1", 2), HasSubstr("2 players"));
  EXPECT_THAT(read_inputs("1*99999999999999999999"), HasSubstr("at most 60 minutes"));
  for (const char* text : {"-1", "1*", "*2", "1*2*3", "up", "1.5", "0*216000 x"}) {
    EXPECT_THAT(read_inputs(text), HasSubstr("expected MASK")) << text;
  }
}

TEST(Inputs, KeepNoMoreThanTheLongestRun) { EXPECT_EQ(read_inputs("0*215999 1*5 2*9"), "0*215999 1"); }

TEST(Inputs, SurviveBeingCutJoinedWrittenAndRead) {
  Rng rng(4);
  for (i32 round = 0; round < 200; ++round) {
    const i32 players = rng.between(1, limits::players);
    InputLog log;
    for (i32 count = rng.below(40); count > 0; --count) {
      Masks masks;
      const i32 player = rng.below(players);
      masks.set(player, rng.below(32));
      log.append(masks, rng.between(1, 12));
    }
    const i32 cut = rng.below(log.ticks() + 1);
    InputLog joined = log.slice(0, cut);
    ASSERT_EQ(joined.ticks(), cut);
    joined.append(log.slice(cut));
    ASSERT_EQ(joined, log);
    ASSERT_EQ(*InputLog::parse(log.text(players, 20), players), log);
  }
}

class ReplayText : public testing::Test {
 protected:
  Registry games = all_games();
  std::string text = record("0*8 2 0*7 4 0*15 2 0*7 8 0*15 2 0*7 4 0*99").text();

  Replay record(std::string_view inputs) const {
    const tickade::Setup setup{"snake", 1, 3, 0, 1, {"tiny", "# Tiny\n..p.\n\n    .\n....\n....\n"}};
    const InputLog log = *InputLog::parse(inputs);
    const auto run = *games.start(setup);
    log.play(*run);
    return Replay::of(setup, log, *run);
  }

  std::string verdict(std::string_view bytes) const {
    const auto verified = verify_replay(bytes, games);
    return verified ? concat("ticks ", verified->run->ticks()) : verified.error().in_file("r");
  }

  std::string verdict_with(std::string_view old, std::string_view edited) const {
    return verdict(std::string(text).replace(text.find(old), old.size(), edited));
  }
};

TEST_F(ReplayText, VerifiesFinishedOrNotAndDropsInputAfterTheEnd) {
  EXPECT_EQ(verdict(text), "ticks 96");
  EXPECT_EQ(verify_replay(text, games)->replay.inputs.ticks(), 96);
  EXPECT_EQ(verdict(record("0*5").text()), "ticks 5");
  EXPECT_EQ(verdict(record("").text()), "ticks 0");
}

TEST_F(ReplayText, ReadsTheSameHoweverItWasSaved) {
  for (const std::string& form : saved_forms(text)) EXPECT_EQ(verdict(form), "ticks 96");
}

TEST_F(ReplayText, AnyChangedResultOrSetupIsRefused) {
  EXPECT_THAT(verdict_with("score: ", "score: 9"), HasSubstr("r:8: the replay states score '9"));
  EXPECT_THAT(verdict_with("ticks: 96", "ticks: 63"), HasSubstr("its inputs give 96"));
  EXPECT_THAT(verdict_with("outcome: lost", "outcome: won"), HasSubstr("its inputs give lost"));
  EXPECT_THAT(verdict_with("seed: 3", "seed: 4"), HasSubstr("its inputs give"));
  EXPECT_THAT(verdict_with("seed: 3", "seed: 4294967296"), HasSubstr("r:4:7: seed must be"));
  EXPECT_THAT(verdict_with("param: 0", "param: 13"), HasSubstr("r:5: param must be from 0 to 12"));
  EXPECT_THAT(verdict_with("seed: 3", "seed: 3\nseed: 3"), HasSubstr("seed is given twice"));
  EXPECT_THAT(verdict_with("seed: 3\n", ""), HasSubstr("no 'seed:' line"));
}

TEST_F(ReplayText, AFileCutAnywhereIsRefused) {
  for (std::size_t size = 0; size < trim_end(text).size(); ++size) {
    ASSERT_FALSE(verify_replay(text.substr(0, size), games)) << size;
  }
  EXPECT_THAT(verdict(text.substr(0, text.size() - 12)), HasSubstr("cut short"));
}

TEST_F(ReplayText, WhatIsNewerAsksForANewerTickade) {
  EXPECT_THAT(verdict_with("replay 1", "replay 2"), HasSubstr("r:1: a newer Tickade is needed"));
  EXPECT_THAT(verdict_with("rules: 1", "rules: 99"), HasSubstr("r:3: a newer Tickade is needed"));
  EXPECT_THAT(verdict_with("game: snake", "game: chess"), HasSubstr("a newer Tickade may have it"));
}

TEST_F(ReplayText, ErrorsInTheMapAndInputsPointIntoTheFile) {
  EXPECT_THAT(verdict_with("|..p.", "|..p?"), HasSubstr("r:15:5: unknown character '?'"));
  EXPECT_THAT(verdict_with("0*8 2", "0*8 77"), HasSubstr("r:22:5: bad input '77'"));
}

TEST_F(ReplayText, LimitsAreRefusedByName) {
  EXPECT_THAT(verdict(text + std::string(limits::replay_bytes, ' ')), HasSubstr("at most 8 MiB"));
  EXPECT_THAT(verdict_with("# Tiny", std::string(limits::map_bytes, '#')), HasSubstr("at most 64 KiB"));
  EXPECT_THAT(verdict_with("ticks: 96", "ticks: 108001"), HasSubstr("at most 60 minutes"));
}

TEST_F(ReplayText, NotesCannotAddLines) {
  Replay replay = record("0");
  replay.notes.player = "さくら\nscore: 99";
  EXPECT_EQ(verify_replay(replay.text(), games)->replay.notes.player, "さくら\\u000ascore: 99");
}

TEST_F(ReplayText, ARunEndsAfterSixtyMinutes) {
  const auto run = *games.start(games.find("snake-wrap")->setup(1));
  run->step({}, 999'999);
  EXPECT_EQ(run->ticks(), 216'000);
  EXPECT_EQ(run->outcome(), Outcome::time);
}

TEST_F(ReplayText, ACloneGoesOnAloneAfterItsOriginalIsGone) {
  auto run = *games.start(games.find("stars")->setup(1));
  const auto clone = run->clone();
  run->step(button::left, 100);
  const u64 expected = run->hash();
  run.reset();
  clone->step(button::left, 100);
  EXPECT_EQ(clone->hash(), expected);
}

}  // namespace
}  // namespace tickade
