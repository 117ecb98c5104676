#include <algorithm>

#include "conformance/checks/checks.hpp"
#include "engine/replay/replay.hpp"

namespace tickade::conformance {
namespace {

// All that a tick leaves behind.
struct Moment {
  Snapshot snapshot;
  std::vector<Event> events;

  explicit Moment(const Run& run) : events(run.events().begin(), run.events().end()) { run.save(snapshot); }

  // Empty if there is none.
  std::string difference(const Moment& other) const {
    if (snapshot == other.snapshot) return events == other.events ? "" : "the events differ";
    const auto at =
        std::ranges::mismatch(snapshot, other.snapshot).in1 - snapshot.begin() - i64{sizeof(Progress)};
    return at < 0 ? "the scores, outcome or generators differ" : concat("byte ", at, " of the state differs");
  }
};

void look_at(const Run& run, DrawList& list) {
  for (i32 player = 0; player < run.progress().players; ++player) run.render(list, player);
  run.inspect();
}

Result<> check_rollback_of(const Trial& trial) {
  constexpr i32 deepest = 32;
  const auto straight = trial.start();
  const auto rolled = trial.start();
  Pilot right = trial.pilot();
  Pilot wrong(Driver::random, trial.setup.seed + 1);
  Snapshot saved;
  for (i32 round = 0; !straight->over() && straight->ticks() < trial_seconds * straight->info().hz; ++round) {
    const i32 depth = 1 + (round * 7) % deepest;
    rolled->save(saved);
    for (i32 tick = 0; tick < depth; ++tick) rolled->step(wrong.next(*rolled));
    rolled->restore(saved);
    for (i32 tick = 0; tick < depth && !straight->over(); ++tick) {
      const Masks masks = right.next(*straight);
      straight->step(masks);
      rolled->step(masks);
      if (const std::string what = Moment(*straight).difference(Moment(*rolled)); !what.empty()) {
        return trial.fault(straight->ticks(), concat(what, " after a rollback of ", depth, " ticks"));
      }
    }
  }
  return Done{};
}

}  // namespace

Result<> check_repeatable(const Game& game) {
  DrawList list;
  for (const Trial& trial : trials_of(game)) {
    const auto unseen = trial.start();
    std::string what;
    const auto seen = trial.play(trial_seconds, [&](const Run& run, Masks masks) {
      look_at(run, list);
      unseen->step(masks);
      what = Moment(run).difference(Moment(*unseen));
      return what.empty();
    });
    if (!what.empty())
      return trial.fault(seen->ticks(), what + " between two runs, of which one is rendered");

    seen->restart(trial.setup.seed);
    what = Moment(*seen).difference(Moment(*trial.start()));
    if (!what.empty()) return trial.fault(0, what + " between a restart and a first start");
  }
  return Done{};
}

Result<> check_rollback(const Game& game) {
  for (const Trial& trial : trials_of(game)) {
    if (auto checked = check_rollback_of(trial); !checked) return checked;
  }
  return Done{};
}

Result<> check_replays(const Game& game) {
  const Registry games({game});
  for (const Trial& trial : trials_of(game)) {
    InputLog inputs;
    const auto run = trial.play(trial_seconds, [&](const Run&, Masks masks) {
      inputs.append(masks);
      return true;
    });
    Replay replay = Replay::of(trial.setup, inputs, *run);
    const std::string text = replay.text();
    const auto fault = [&](const std::string& what) { return trial.fault(run->ticks(), what); };

    const auto verified = verify_replay(text, games);
    if (!verified) return fault(verified.error().in_file("its replay"));
    if (verified->run->hash() != run->hash()) return fault("its replay ends in another state");
    if (verified->replay.text() != text) return fault("its replay changes when read and written again");
    if (verify_replay(text.substr(0, text.size() - 10), games)) return fault("its replay verifies when cut");
    ++replay.summary.scores.back();
    if (verify_replay(replay.text(), games)) return fault("its replay verifies with a changed score");
  }
  return Done{};
}

Result<> check_hashes(const Game& game, std::span<const u64> theirs) {
  for (const Trial& trial : trials_of(game)) {
    const std::vector<u64> ours = tick_hashes(trial);
    const auto odd = std::ranges::mismatch(ours, theirs).in1;
    if (odd != ours.end()) {
      return trial.fault(static_cast<i32>(odd - ours.begin()) + 1, "the state's hash differs between builds");
    }
    theirs = theirs.subspan(ours.size());
  }
  if (!theirs.empty()) return Error{concat(game.id(), ": the other build played more ticks")};
  return Done{};
}

}  // namespace tickade::conformance
