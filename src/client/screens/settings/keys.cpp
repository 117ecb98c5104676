// Choosing a key for each action.
#include "client/screens/menu.hpp"
#include "client/screens/screens.hpp"

namespace tickade {
namespace {

class KeysScreen final : public Menu {
 public:
  using Menu::Menu;

  std::string address() const override { return "settings/keys"; }

  void key(const Key& key) override {
    if (!choosing_) return Menu::key(key);
    if (key.stroke == Key::Stroke::up || key.stroke == Key::Stroke::repeat || key.code.empty()) return;
    if (key.code != "Escape") {
      Settings settings = arcade.profile.settings();
      settings.bindings.choose(*choosing_, key.code);
      arcade.profile.change(settings);
    }
    choosing_.reset();
  }

 private:
  void compose(PageWriter& page) override {
    page.kind = "keys";
    page.heading = say("settings");
    page.title = say("keys");
    page.text(say("keys.about"));
    page.wants_key = choosing_.has_value();
    if (choosing_) page.footer = say("keys.cancel");

    for (const Action action : actions) {
      const std::string cap = key_cap(arcade.profile.settings().bindings.main_key(action));
      page.button({.label = say(concat("action.", name_of(action))),
                   .value = choosing_ == action ? say("keys.press") : cap},
                  [this, action] { choosing_ = action; });
    }
    page.button({.label = say("keys.reset")}, [this] {
      Settings settings = arcade.profile.settings();
      settings.bindings = {};
      arcade.profile.change(settings);
      choosing_.reset();
    });
  }

  std::optional<Action> choosing_;
};

}  // namespace

ScreenPtr keys_screen(Arcade& arcade) { return std::make_unique<KeysScreen>(arcade); }

}  // namespace tickade
