// Timing, and copied logs.
#include "board/fixture.hpp"

namespace tickade::board {
namespace {

class Pace : public BoardTest {
 protected:
  void begin() {
    mine = start(join(concat("player ", ++players)));
    log = mine.bot_log(3000);
    ASSERT_EQ(log.ticks(), 3000);
  }

  // Sends `played` more of the log once `waited` has passed.
  api::Receipt upload(std::chrono::seconds played, Duration waited, Duration paused = {}) {
    now += waited;
    mine.paused_ms += static_cast<i32>(paused.count());
    const i32 from = std::exchange(mine.ticks, mine.ticks + static_cast<i32>(played.count()) * 30);
    return send(mine, {from, log.slice(from, mine.ticks).text(), mine.paused_ms});
  }

  // 100 seconds of play, in pieces of two.
  std::string steadily(Duration each) {
    begin();
    for (i32 piece = 1; piece < 50; ++piece) upload(2s, each);
    return upload(2s, each).timing;
  }

  Try mine;
  InputLog log;
  i32 players = 0;
};

TEST_F(Pace, TheLimitsAreTwoSecondsAndOnePercentAheadAndTenAndTenBehind) {
  EXPECT_EQ(steadily(1940ms), "ok");
  EXPECT_EQ(steadily(1939ms), "fast");
  EXPECT_EQ(steadily(2400ms), "ok");
  EXPECT_EQ(steadily(2401ms), "slow");
  EXPECT_THAT(names_on(), ElementsAre("player 1", "player 3"));
  EXPECT_THAT(names_on("/boards/today?list=apart"), ElementsAre("player 2", "player 4"));
}

TEST_F(Pace, WaitingAfterwardsDoesNotExcuseALogThatWasAhead) {
  begin();
  EXPECT_EQ(upload(30s, 1s).rank, 0);
  EXPECT_EQ(upload(1s, 30s).timing, "fast");
}

TEST_F(Pace, AGapIsHarmlessIfTheLogHasKeptUp) {
  begin();
  EXPECT_EQ(upload(60s, 60s).timing, "ok");
}

TEST_F(Pace, ALateRunIsRankedOrApartAsTheHostChooses) {
  begin();
  const api::Receipt ranked = upload(10s, 100s);
  EXPECT_EQ(std::pair(ranked.timing, ranked.rank), std::pair(std::string("late"), 1));
  configure("late = 'apart'");
  begin();
  const api::Receipt apart = upload(10s, 100s);
  EXPECT_EQ(std::pair(apart.timing, apart.rank), std::pair(std::string("late"), 0));
}

TEST_F(Pace, OneShortGapDoesNotExplainARunInSlowMotion) {
  begin();
  upload(2s, 16s);
  for (i32 piece = 0; piece < 20; ++piece) upload(1s, 4s);
  EXPECT_EQ(upload(1s, 4s).timing, "slow");
}

TEST_F(Pace, PausesCountUpToFiveMinutesAndThenMakeARunLate) {
  begin();
  EXPECT_EQ(upload(2s, 302s, 300s).timing, "ok");
  upload(0s, 10s, 10s);
  upload(0s, 10s, 10s);
  EXPECT_EQ(upload(2s, 2s).timing, "late");
}

TEST_F(Pace, PlayThatWasNeverSentBeforeACrashIsNotTakenForSpeed) {
  begin();
  upload(2s, 2s);
  now += 45s;
  mine.paused_ms = start(mine.token).paused_ms;
  EXPECT_EQ(upload(40s, 0s).timing, "ok");
}

TEST_F(Pace, AnOutageOfAnyLengthAsAShortRunEndsLeavesItRanked) {
  for (auto outage = 9s; outage < 20s; ++outage) {
    begin();
    upload(2s, 2s);
    EXPECT_GT(upload(1s, outage).rank, 0) << outage.count();
  }
}

TEST_F(Pace, ReloadsAfterThePausesAreSpentLeaveItRanked) {
  begin();
  upload(2s, 2s);
  for (const Duration absence : {360s, 10s, 10s, 10s, 10s}) {
    now += absence;
    mine.paused_ms = start(mine.token).paused_ms;
    EXPECT_EQ(upload(1s, 1s).rank, 1);
  }
}

TEST_F(Pace, AClockThatIsSetBackIsNotTakenForSpeed) {
  for (const Duration step : {10s, 3600s}) {
    begin();
    upload(2s, 2s);
    now -= step;
    for (i32 piece = 0; piece < 20; ++piece) EXPECT_EQ(upload(2s, 2s).timing, "ok");
  }
}

TEST_F(Pace, ALogThatIsSentWithoutWaitingIsFastHoweverShort) {
  begin();
  EXPECT_EQ(upload(5s, 0s).timing, "fast");
  EXPECT_EQ(upload(2s, 0s).timing, "fast");
}

TEST_F(Pace, APieceIsTimedWhenItArrivesAndNotWhenItIsServed) {
  begin();
  const api::Piece piece{0, log.slice(0, 60).text()};
  const Arrival queued{{"PUT", "/attempts/1", mine.token, api::to_json(piece)}, now + 2s};
  EXPECT_EQ(message_in<api::Receipt>(board().handle_all({&queued, 1}, now + 60s).at(0)).timing, "ok");
}

TEST_F(Pace, AHostCanTurnTheChecksOff) {
  configure("timing = 'off'");
  begin();
  EXPECT_EQ(upload(100s, 0s).rank, 1);
}

class Copies : public BoardTest {
 protected:
  Copies() : first(start(join("Ada"))), original(first.bot_log(3000)) { submit(first, original); }

  i32 enter(std::string name, const InputLog& log) { return submit(start(join(std::move(name))), log).score; }

  std::vector<std::string> flags() {
    std::vector<std::string> lines;
    for (const Flag& flag : value_of(admin().flags()))
      lines.push_back(flag.copy.name + " of " + flag.original->name);
    return lines;
  }

  Try first;
  InputLog original;
};

TEST_F(Copies, ALongCopyIsFlaggedEvenWithIdlePressesOrAnotherEnding) {
  InputLog padded;
  for (i32 tick = 0; tick < original.ticks(); ++tick) {
    padded.append(original.slice(tick, tick + 1).stretches()[0].masks[0] | (tick % 3 == 0 ? button::a : 0));
  }
  EXPECT_EQ(enter("Bo", padded), today(first.token).you->best->score);
  enter("Cy", original.slice(0, 2500));
  EXPECT_THAT(flags(), ElementsAre("Bo of Ada", "Cy of Ada"));
  EXPECT_THAT(names_on(), testing::Contains("Bo")) << "the host decides";
}

TEST_F(Copies, LeavingACopyUnfinishedDoesNotHideIt) {
  const Try sly = start(join("Bo"));
  now += 100s;
  send(sly, {0, original.slice(0, 2999).text()});
  now += 48h;
  today();
  EXPECT_THAT(flags(), ElementsAre("Bo of Ada"));
}

TEST_F(Copies, TheSameRouteOnOtherTicksAndIdenticalShortRunsAreHonest) {
  InputLog a_tick_early = original.slice(1);
  a_tick_early.append(button::none);
  EXPECT_EQ(enter("Bo", a_tick_early), today(first.token).you->best->score);
  enter("Cy", original.slice(0, 200));
  enter("Di", original.slice(0, 200));
  EXPECT_THAT(flags(), IsEmpty());
}

}  // namespace
}  // namespace tickade::board
