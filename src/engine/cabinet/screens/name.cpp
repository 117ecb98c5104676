// The player's name on the board.
#include "engine/cabinet/screens/screens.hpp"
#include "engine/cabinet/screens/wording.hpp"

namespace tickade {
namespace {

class NameScreen final : public Menu {
 public:
  NameScreen(Arcade& owner, std::string address, std::function<void()> then)
      : Menu(owner), address_(std::move(address)), then_(std::move(then)) {
    const auto& today = arcade.daily.today();
    Menu::set_field(today && today->you ? today->you->name : arcade.host.suggested_name);
  }

  std::string address() const override { return address_; }

 private:
  void compose(PageWriter& page) override {
    page.kind = "name";
    page.title = say("name.title");
    page.text(say("name.about"));
    page.text(refusal_, Tone::warning);
    page.field = {say("name")};
    page.button({.label = say(arcade.daily.link().signed_in() ? "save" : "name.join"), .enabled = !sending_},
                [this] { submit(); });
  }

  void submit() {
    sending_ = true;
    Daily& daily = arcade.daily;
    const bool renames = daily.link().signed_in();
    const auto show = while_open([this](const Response<api::Credentials>& response) {
      sending_ = false;
      refusal_ = explain(arcade, response.failure);
      if (!response.message) return;
      arcade.pop();
      then_();
    });
    // The token is kept even if the player has left this page: the name is theirs now.
    daily.link().call<api::Credentials>(renames ? "PATCH" : "POST", renames ? "/me" : "/players",
                                        api::to_json(api::Naming{field_text}),
                                        [&daily, show](const auto& response) {
                                          if (response.message) daily.link().sign_in(*response.message);
                                          daily.refresh();
                                          show(response);
                                        });
  }

  std::string address_;
  std::function<void()> then_;
  bool sending_ = false;
  std::string refusal_;
};

}  // namespace

ScreenPtr name_screen(Arcade& arcade, std::string address, std::function<void()> then) {
  return std::make_unique<NameScreen>(arcade, std::move(address), std::move(then));
}

}  // namespace tickade
