// Language, sound, motion, and the way to keys and name.
#include "client/screens/menu.hpp"
#include "client/screens/screens.hpp"

namespace tickade {
namespace {

class SettingsScreen final : public Menu {
 public:
  using Menu::Menu;

  std::string address() const override { return "settings"; }

 private:
  void compose(PageWriter& page) override {
    page.kind = "settings";
    page.title = say("settings");

    page.choice(say("settings.language"), say("language"), [this](i32 step) {
      arcade.choose_language(
          languages[wrap(static_cast<i32>(arcade.language()) + step, count_of(languages))]);
    });
    const auto sound =
        arcade.host.front_end == FrontEnd::terminal ? &Settings::terminal_sound : &Settings::sound;
    page.choice(say("settings.sound"), switch_text(arcade.sound_on()),
                [this, sound](i32) { change(sound, !arcade.sound_on()); });
    page.buttons.back().enabled = !arcade.host.muted;
    volume(page, "settings.music", &Settings::music_volume);
    volume(page, "settings.effects", &Settings::effects_volume);
    const bool reduced = arcade.motion() == Motion::reduced;
    page.choice(say("settings.motion"), switch_text(reduced),
                [this, reduced](i32) { change(&Settings::reduced_motion, !reduced); });

    link(page, {.label = say("keys"), .address = "settings/keys"});
    if (!arcade.daily.has_board()) return;
    const auto& today = arcade.daily.today();
    link(page, {.label = say("account"),
                .value = today && today->you ? today->you->name : "",
                .address = "settings/account"});
  }

  std::string switch_text(bool on) const { return say(on ? "on" : "off"); }

  void volume(PageWriter& page, std::string_view label, i32 Settings::*setting) {
    const i32 level = arcade.profile.settings().*setting;
    page.choice(say(label), concat(level), [this, setting, level](i32 step) {
      change(setting, std::clamp(level + step, 0, Settings::loudest));
      if (setting == &Settings::effects_volume) arcade.heard.push_back(EventKind::eat);
    });
  }

  void change(auto Settings::*setting, auto value) {
    Settings settings = arcade.profile.settings();
    settings.*setting = value;
    arcade.profile.change(settings);
  }
};

}  // namespace

ScreenPtr settings_screen(Arcade& arcade) { return std::make_unique<SettingsScreen>(arcade); }

}  // namespace tickade
