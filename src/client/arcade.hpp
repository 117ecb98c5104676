// What all screens share: the services, the words, and the stack that they stand in.
#pragma once

#include "client/online/daily.hpp"
#include "client/play/attract.hpp"
#include "client/player/profile.hpp"
#include "client/screens/screen.hpp"

namespace tickade {

class Arcade {
 public:
  Arcade(const Registry& registry, Files content, ClientOptions front_end);

  const Registry& games;
  const ClientOptions host;
  const Phrases phrases;
  Outbox outbox;
  Storage storage;
  Profile profile;
  Daily daily;
  Attract attract;
  DrawList picture;
  std::vector<EventKind> heard;  // since the front end last asked
  InputDevice hands = InputDevice::keyboard;
  std::optional<Size> room;

  Language language() const;
  void choose_language(std::optional<Language> language);
  std::string say(std::string_view key, Blanks blanks = {}) const {
    return phrases.say(key, language(), blanks);
  }
  std::string say(const char* key) const;
  // The name of the key for an action, as the player is holding the controls now.
  std::string key_name(Action action) const;
  // How to play the game with those controls.
  std::vector<std::string> control_hints(const Game& game) const;
  // The same for several people at this device, a line each.
  std::vector<std::string> control_hints(const Game& game, i32 people) const;
  // Says which size is needed, if the room is too small for the game; otherwise empty.
  std::string lack_of_room(const Game& game) const;

  Motion motion() const;
  bool sound_on() const;
  u32 fresh_seed() { return seeds_.next(); }
  std::string any_song();
  // Shows the bot at play beside a page.
  void show_attract(View& view, const Game& game, Setup setup);

  void notify(std::string notice);
  const std::string& notice() const { return notice_; }
  void age_notice(Micros elapsed);

  // A screen that has gone lives until sweep(), since it is usually the caller.
  void push(ScreenPtr screen);
  void replace(ScreenPtr screen);
  void pop();
  void pop_to(i32 depth);
  void pop_above(const Screen& screen);
  void quit() { pop_to(0); }
  void sweep() { gone_.clear(); }
  Screen* top() const { return screens_.empty() ? nullptr : screens_.back().get(); }
  i32 depth() const { return count_of(screens_); }
  Screen& screen_at(i32 index) const { return *screens_[index]; }
  // For a screen that is about to be pushed, and that no link leads to.
  std::string address_above(std::string_view part) const;
  // Whether the top screen has changed since that was last taken.
  bool top_changed() const { return top_changed_; }
  bool take_top_changed() { return std::exchange(top_changed_, false); }

 private:
  std::vector<std::string_view> songs_;
  std::optional<Language> forced_language_;
  Rng seeds_;
  std::string notice_;
  Micros notice_age_ = 0;
  std::vector<ScreenPtr> screens_;
  std::vector<ScreenPtr> gone_;
  bool top_changed_ = false;
};

}  // namespace tickade
