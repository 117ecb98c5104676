#include "engine/skill/modelled_player.hpp"

namespace tickade {
namespace {

// Between looks at the game, while there is nothing to press. Half of it counts towards the reaction.
constexpr i32 look_every_ms = 100;

Mask opposite_arrows(Mask buttons) {
  Mask arrows = button::none;
  for (const Direction way : directions) {
    if ((buttons & button_of(way)) != 0) arrows |= button_of(opposite(way));
  }
  return arrows;
}

// The greatest number up to `most` for which `holds` is true, if it is true up to some number and no further.
i32 last_that_holds(i32 most, auto holds) {
  // Most often it holds for none or for all, and each question plays a stretch of the game.
  if (most == 0 || !holds(1)) return 0;
  if (holds(most)) return most;
  i32 least = 1;
  while (most - least > 1) {
    const i32 middle = (least + most) / 2;
    (holds(middle) ? least : most) = middle;
  }
  return least;
}

}  // namespace

ModelledPlayer::ModelledPlayer(const Run& run, Skill skill, i32 slot, u32 seed)
    : limits_(limits_of(skill)),
      slot_(slot),
      rng_(Rng(run.progress().seed).derive(seed).derive(slot)),
      fingers_(run.info().hz, limits_.presses_per_second),
      imagined_(run.clone()),
      first_trial_(run.clone()),
      second_trial_(run.clone()),
      unseen_(ticks_of(limits_.reaction_ms - look_every_ms / 2) + 1),
      next_lapse_(run.ticks() + rng_.below(2 * ticks_of(limits_.lapse_every_ms))) {}

Mask ModelledPlayer::next(const Run& run) {
  const i32 now = run.ticks();
  if (now != std::exchange(next_tick_, now + 1)) first_tick_ = now;
  Moment& moment = unseen_[now % count_of(unseen_)];
  run.save(moment.position);

  if (!planned_ && now >= next_look_) now >= next_lapse_ ? lapse(now) : look(now);
  if (planned_ && now >= planned_->tick) {
    fingers_.change(planned_->buttons, now);
    planned_.reset();
  }
  return moment.played = fingers_.down();
}

// Rivals are expected to keep down what they have down.
void ModelledPlayer::play(Run& run, Mask buttons, i32 ticks) const {
  Masks masks = run.progress().held;
  masks.set(slot_, buttons);
  run.step(masks, ticks);
}

// The player's mind wanders, and they let go.
void ModelledPlayer::lapse(i32 now) {
  planned_ = {button::none, fingers_.ready_for(button::none)};
  next_look_ = now + ticks_of(rng_.between(limits_.lapse_ms / 2, limits_.lapse_ms * 3 / 2));
  next_lapse_ = next_look_ + rng_.below(2 * ticks_of(limits_.lapse_every_ms));
}

// Plans the next change of buttons, if one is due before the next look could plan it in time.
void ModelledPlayer::look(i32 now) {
  const i32 error = ticks_of(limits_.timing_error_ms);
  const i32 next_look = now + ticks_of(look_every_ms);
  imagine_present(now);
  for (i32 tick = now; tick < next_look + 2 * error && !imagined_->over(); ++tick) {
    if (const Mask wanted = choose(tick); wanted != fingers_.down()) {
      // The difference of two draws makes small errors the commonest.
      const i32 late = rng_.between(0, error);
      const i32 early = rng_.between(0, error);
      const i32 aim = safest_tick({wanted, tick}, now);
      planned_ = {wanted, std::max(aim + late - early, fingers_.ready_for(wanted))};
      return;
    }
    play(*imagined_, fingers_.down(), 1);
  }
  next_look_ = next_look;
}

void ModelledPlayer::imagine_present(i32 now) {
  const i32 count = count_of(unseen_);
  const i32 seen = std::max(first_tick_, now - count + 1);
  imagined_->restore(unseen_[seen % count].position);
  imagined_->forget_future();
  for (i32 tick = seen; tick < now; ++tick) play(*imagined_, unseen_[tick % count].played, 1);
  imagined_->save(present_);
}

// As much of what the bot wants as the fingers can do on this tick.
Mask ModelledPlayer::choose(i32 tick) {
  const Mask down = fingers_.down();
  if (tick < fingers_.ready_for(button::none)) return down;
  const Mask wanted = imagined_->bot(slot_);
  const bool presses = (wanted & ~down) != 0;
  return presses && tick >= fingers_.ready_for(wanted) && is_worth_pressing(wanted) ? wanted : wanted & down;
}

// A person does not press for nothing, or to mend an error that the shortest press would overshoot.
bool ModelledPlayer::is_worth_pressing(Mask wanted) {
  const i32 shortest = fingers_.shortest_press();
  const Mask steering = wanted & ~fingers_.down() & imagined_->info().controls.held & button::arrows;
  imagined_->save(scratch_);
  first_trial_->restore(scratch_);
  play(*first_trial_, wanted, shortest / 2);
  // A bot that scores and then turns to its next goal has not overshot.
  const bool has_arrived = first_trial_->over() || first_trial_->score(slot_) != imagined_->score(slot_);
  if (steering != 0 && steering == (wanted & ~fingers_.down()) && !has_arrived &&
      (first_trial_->bot(slot_) & opposite_arrows(steering)) != 0) {
    return false;
  }
  play(*first_trial_, wanted, shortest - shortest / 2);
  second_trial_->restore(scratch_);
  play(*second_trial_, wanted & fingers_.down(), shortest);
  return !first_trial_->has_position_of(*second_trial_);
}

// A bot presses on the very last tick that works, or the very first. Where some ticks around that one would
// do as well, as before a turn in a maze, a person aims for the middle of them.
i32 ModelledPlayer::safest_tick(Change change, i32 now) {
  const Mask changed = change.buttons ^ fingers_.down();
  if ((changed & (change.buttons | imagined_->info().controls.held)) == 0) return change.tick;  // a tap ends

  const i32 reach = 2 * ticks_of(limits_.timing_error_ms);
  const i32 end = change.tick + reach + fingers_.shortest_press() + 1;
  try_out(*first_trial_, change, now, end);
  const auto does_as_well = [&](i32 shift) {
    const i32 tick = std::max({change.tick + shift, now, fingers_.ready_for(change.buttons)});
    try_out(*second_trial_, {change.buttons, tick}, now, end);
    return second_trial_->has_position_of(*first_trial_);
  };
  const i32 later = last_that_holds(reach, does_as_well);
  const i32 earlier = last_that_holds(reach, [&](i32 shift) { return does_as_well(-shift); });
  return change.tick + (later - earlier) / 2;
}

// Plays from the present to `end` with this one change. A tap is let go as soon as it can be.
void ModelledPlayer::try_out(Run& run, Change change, i32 now, i32 end) const {
  const i32 shortest = fingers_.shortest_press();
  run.restore(present_);
  play(run, fingers_.down(), change.tick - now);
  play(run, change.buttons, shortest);
  play(run, change.buttons & ~run.info().controls.taps, end - change.tick - shortest);
}

}  // namespace tickade
