// The player on the board: their name, their devices and their data.
#include "client/screens/menu.hpp"
#include "client/screens/page_parts.hpp"
#include "client/screens/settings/screens.hpp"

namespace tickade {
namespace {

class AccountScreen final : public Menu {
 public:
  AccountScreen(const Ui& shared, BoardClient& board, Daily& daily, Joining& joining, Transfers& transfers)
      : Menu(shared), board_(board), daily_(daily), joining_(joining), transfers_(transfers) {}

  std::string address() const override { return address::account; }

  void advance(Micros elapsed) override {
    if (board_.signed_in()) profile_.follow(board_api::profile(), elapsed);
  }

  void back() override { erasing_ ? ask_to_erase(false) : Menu::back(); }

 private:
  void compose(PageWriter& page) override {
    page.kind = "account";
    page.heading = say("account");
    page.title = say("account");
    page.text(outcome_.text, outcome_.tone);
    if (!board_.signed_in()) return offer_to_join(page);
    if (!write_waiting(page, ui.words, profile_)) return;
    if (erasing_) return confirm_erasing(page);

    const api::Profile& profile = *profile_.latest();
    page.title = profile.name;
    if (!board_.recovery_code().empty())
      page.text(say("account.recovery.code", {{"code", board_.recovery_code()}}), Tone::quiet);
    page.fact(say("account.days"), concat(profile.days_played));
    page.fact(say("account.longest"), concat(profile.longest_streak));
    page.fact(say("account.devices"), concat(profile.devices));

    page.button({.label = say("account.rename")},
                [this, name = profile.name] { joining_.ask_for_new_name(name, reload()); });
    page.button({.label = say("account.link")}, [this] { make_link_code(); });
    page.button({.label = say("account.recovery")}, [this] { make_recovery_code(); });
    page.button({.label = say("account.sign_out"), .enabled = profile.devices > 1},
                [this] { send(board_api::sign_out_other_devices(), [](Done) {}); });
    page.button({.label = say("account.export")}, [this] { export_data(); });
    page.button({.label = say("account.erase")}, [this] { ask_to_erase(true); });
  }

  void offer_to_join(PageWriter& page) {
    page.text(say("account.none"));
    page.button({.label = say("account.join")}, [this] { joining_.ask_to_join(reload()); });
    page.button({.label = say("name.otherwise")}, [this] { joining_.ask_for_code(reload()); });
  }

  void confirm_erasing(PageWriter& page) {
    page.title = say("account.erase.title");
    page.text(say("account.erase.about"), Tone::warning);
    page.button({.label = say("no_go_back")}, [this] { ask_to_erase(false); });
    page.button({.label = say("account.erase.yes")}, [this] {
      ask_to_erase(false);
      send(board_api::erase_player(), [this](Done) {
        board_.sign_out();
        daily_.refresh();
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
    send(board_api::new_link_code(), [this](const api::Code& code) {
      outcome_ = {say("account.link.code",
                      {{"code", code.code}, {"minutes", concat(ceil_div(code.seconds_left, 60))}}),
                  Tone::strong};
    });
  }

  void make_recovery_code() {
    const auto tell = while_open([this](const api::Failure& failure) { report(failure); });
    board_.send(board_api::new_recovery_code(), [&board = board_, tell](const ApiResult<api::Code>& result) {
      // The old code is dead now, whether or not this page is still open.
      if (result.message) board.keep_recovery_code(result.message->code);
      tell(result.failure);
    });
  }

  void export_data() {
    send(board_api::export_player(), [this](const std::string& json) {
      transfers_.download("tickade-export.json", json, while_open([this](const std::string& place) {
                            outcome_ = {say("saved_as", {{"place", place}}), Tone::strong};
                          }));
    });
  }

  template <class Message>
  void send(ApiCall<Message> call, auto on_success) {
    board_.send(std::move(call), while_open([this, on_success](const ApiResult<Message>& result) {
                  report(result.failure);
                  profile_.expire();
                  if (result.message) on_success(*result.message);
                }));
  }

  void report(const api::Failure& failure) { outcome_ = {ui.words.explain(failure), Tone::warning}; }

  BoardClient& board_;
  Daily& daily_;
  Joining& joining_;
  Transfers& transfers_;
  Polled<api::Profile> profile_{board_};
  Page::Paragraph outcome_;  // of the last thing done here
  bool erasing_ = false;
};

}  // namespace

ScreenPtr account_screen(const Ui& ui, BoardClient& board, Daily& daily, Joining& joining,
                         Transfers& transfers) {
  return std::make_unique<AccountScreen>(ui, board, daily, joining, transfers);
}

}  // namespace tickade
