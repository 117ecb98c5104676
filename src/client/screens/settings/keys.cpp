// Choosing a key for each action.
#include "client/screens/menu.hpp"
#include "client/screens/settings/screens.hpp"

namespace tickade {
namespace {

class KeysScreen final : public Menu {
 public:
  KeysScreen(const Ui& shared, Preferences& preferences) : Menu(shared), preferences_(preferences) {}

  std::string address() const override { return address::keys; }

  void key(const Key& key) override {
    if (!choosing_) return Menu::key(key);
    if (!key.is_fresh() || key.code.empty()) return;
    if (key.code != "Escape")
      preferences_.change([&](Settings& settings) { settings.bindings.choose(*choosing_, key.code); });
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
      const std::string cap = key_cap(preferences_.bindings().main_key(action));
      page.button({.label = say(concat("action.", name_of(action))),
                   .value = choosing_ == action ? say("keys.press") : cap},
                  [this, action] { choosing_ = action; });
    }
    page.button({.label = say("keys.reset")}, [this] {
      preferences_.change([](Settings& settings) { settings.bindings = {}; });
      choosing_.reset();
    });
  }

  Preferences& preferences_;
  std::optional<Action> choosing_;
};

}  // namespace

ScreenPtr keys_screen(const Ui& ui, Preferences& preferences) {
  return std::make_unique<KeysScreen>(ui, preferences);
}

}  // namespace tickade
