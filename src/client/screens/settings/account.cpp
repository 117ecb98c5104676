// The player on the board: their name, their devices and their data.
#include "client/screens/screens.hpp"
#include "client/screens/wording.hpp"

namespace tickade {
namespace {

class AccountScreen final : public Menu {
 public:
  explicit AccountScreen(Arcade& owner) : Menu(owner), link_(owner.daily.link()) {}

  std::string address() const override { return "settings/account"; }

  void advance(Micros elapsed) override {
    if (link_.signed_in()) profile_.follow(link_, "/me", elapsed);
  }

  void back() override { erasing_ ? ask_to_erase(false) : Menu::back(); }

 private:
  void compose(PageWriter& page) override {
    page.kind = "account";
    page.heading = say("account");
    page.title = say("account");
    page.text(outcome_.text, outcome_.tone);
    if (!link_.signed_in()) return offer_to_join(page);
    if (!write_feed(arcade, profile_, page)) return;
    if (erasing_) return confirm_erasing(page);

    const api::Profile& profile = *profile_.latest();
    page.title = profile.name;
    if (!link_.recovery_code().empty())
      page.text(say("account.recovery.code", {{"code", link_.recovery_code()}}), Tone::quiet);
    page.fact(say("account.days"), concat(profile.days_played));
    page.fact(say("account.longest"), concat(profile.longest_streak));
    page.fact(say("account.devices"), concat(profile.devices));

    page.button({.label = say("account.rename")},
                [this, name = profile.name] { ask_for_new_name(arcade, name, reload()); });
    page.button({.label = say("account.link")}, [this] { make_link_code(); });
    page.button({.label = say("account.recovery")}, [this] { make_recovery_code(); });
    page.button({.label = say("account.sign_out"), .enabled = profile.devices > 1},
                [this] { call("DELETE", "/me/devices", [](const std::string&) {}); });
    page.button({.label = say("account.export")}, [this] { export_data(); });
    page.button({.label = say("account.erase")}, [this] { ask_to_erase(true); });
  }

  void offer_to_join(PageWriter& page) {
    page.text(say("account.none"));
    page.button({.label = say("account.join")}, [this] { ask_to_join(arcade, reload()); });
    page.button({.label = say("name.otherwise")}, [this] { ask_for_code(arcade, reload()); });
  }

  void confirm_erasing(PageWriter& page) {
    page.title = say("account.erase.title");
    page.text(say("account.erase.about"), Tone::warning);
    page.button({.label = say("no_go_back")}, [this] { ask_to_erase(false); });
    page.button({.label = say("account.erase.yes")}, [this] {
      ask_to_erase(false);
      call("DELETE", "/me", [this](const std::string&) {
        link_.sign_out();
        arcade.daily.refresh();
        outcome_ = {say("account.erased"), Tone::strong};
      });
    });
  }

  void ask_to_erase(bool asking) {
    erasing_ = asking;
    focus(0);
  }

  std::function<void()> reload() {
    return [this] {
      outcome_ = {};
      profile_.expire();
    };
  }

  void make_link_code() {
    call("POST", "/me/link", [this](const std::string& json) {
      const auto code = api::from_json<api::Code>(json);
      if (!code) return;
      outcome_ = {say("account.link.code",
                      {{"code", code->code}, {"minutes", concat(ceil_div(code->seconds_left, 60))}}),
                  Tone::strong};
    });
  }

  void make_recovery_code() {
    link_.call<api::Code>("POST", "/me/recovery", "",
                          [&link = link_, tell = while_open([this](const api::Failure& failure) {
                                            report(failure);
                                          })](const auto& response) {
                            // The old code is dead now, whether or not this page is still open.
                            if (response.message) link.keep_recovery_code(response.message->code);
                            tell(response.failure);
                          });
  }

  void export_data() {
    call("GET", "/me/export", [this](const std::string& json) {
      arcade.storage.download("tickade-export.json", json, while_open([this](const std::string& place) {
                                outcome_ = {say("saved_as", {{"place", place}}), Tone::strong};
                              }));
    });
  }

  void call(const char* method, const char* path, std::function<void(const std::string&)> on_success) {
    link_.call<std::string>(method, path, "",
                            while_open([this, on_success = std::move(on_success)](const auto& response) {
                              report(response.failure);
                              profile_.expire();
                              if (response.message) on_success(*response.message);
                            }));
  }

  void report(const api::Failure& failure) { outcome_ = {explain(arcade, failure), Tone::warning}; }

  BoardLink& link_;
  Feed<api::Profile> profile_;
  Page::Paragraph outcome_;  // of the last thing done here
  bool erasing_ = false;
};

}  // namespace

ScreenPtr account_screen(Arcade& arcade) { return std::make_unique<AccountScreen>(arcade); }

}  // namespace tickade
