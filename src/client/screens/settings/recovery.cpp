// The recovery code, and the ways to keep it somewhere else.
#include "client/online/recovery_code.hpp"
#include "client/screens/menu.hpp"
#include "client/screens/page_parts.hpp"
#include "client/screens/question.hpp"
#include "client/screens/settings/screens.hpp"

namespace tickade {
namespace {

class RecoveryScreen final : public Menu {
 public:
  RecoveryScreen(const Ui& shared, BoardClient& board, const Links& links, Transfers& transfers,
                 const Capabilities& can)
      : Menu(shared), board_(board), links_(links), transfers_(transfers), can_(can) {}

  std::string address() const override { return address_; }
  void uncovered() override { code_.doubt(); }
  void advance(Micros elapsed) override { code_.advance(elapsed); }

  void keep_up(Micros /*elapsed*/) override {
    if (board_.token() == token_) return;
    // This page, and any question above it, was for another player.
    ui.navigator.pop_above(*this);
    ui.navigator.pop();
  }

 private:
  void compose(PageWriter& page) override {
    page.kind = "recovery";
    page.title = say("recovery");
    const bool has_none = board_.stored_code().empty();
    const std::string code = code_.text();
    if (!write_waiting(page, ui.words, !replacing_ && (has_none || !code.empty()), code_.failure())) return;
    if (!code.empty()) page.fact(say("code"), code);
    page.text(say(has_none ? "recovery.none" : "recovery.about"));
    page.text(outcome_.text, outcome_.tone);
    if (!has_none) offer_to_keep(page, code);
    page.button({.label = say("recovery.kept")}, [this] {
      board_.mark_code_kept();
      back();
    });
    page.button({.label = say("recovery.new")},
                [this] { push_question(ui, {.phrase = "recovery.new", .agreed = [this] { replace(); }}); });
  }

  void offer_to_keep(PageWriter& page, const std::string& code) {
    page.button({.label = say("share.file")}, [this, code] { save(code); });
    if (can_.copy_text) page.button({.label = say("share.copy")}, [this, code] { copy(code); });
  }

  void save(const std::string& code) {
    const std::string text =
        concat("Tickade ", links_.to_site(), "\n", code, "\n", say("recovery.about"), "\n");
    transfers_.download("tickade-recovery-code.txt", text, while_open([this](const std::string& place) {
                          outcome_ = {say("saved_as", {{"place", place}}), Tone::quiet};
                        }));
  }

  void copy(const std::string& code) {
    transfers_.copy(code, while_open([this](bool copied) {
                      outcome_ = {say(copied ? "share.copied" : "share.by_hand"), Tone::quiet};
                    }));
  }

  void replace() {
    replacing_ = true;
    board_.replace_code(board_api::new_recovery_code(),
                        while_open([this](const std::optional<api::Failure>& failure) {
                          replacing_ = false;
                          outcome_ = {failure ? ui.words.explain(*failure) : "", Tone::warning};
                          // A reply may have been lost after the old code was ended.
                          code_.doubt();
                          focus(0);
                        }));
  }

  BoardClient& board_;
  const Links& links_;
  Transfers& transfers_;
  const Capabilities& can_;
  RecoveryCode code_{board_};
  std::string token_{board_.token()};
  std::string address_ = ui.navigator.address_above("recovery");
  Page::Paragraph outcome_;  // of the last thing done here
  bool replacing_ = false;
};

}  // namespace

ScreenPtr recovery_screen(const Ui& ui, BoardClient& board, const Links& links, Transfers& transfers,
                          const Capabilities& can) {
  return std::make_unique<RecoveryScreen>(ui, board, links, transfers, can);
}

}  // namespace tickade
