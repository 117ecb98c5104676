#include "client/screens/question.hpp"

#include "client/screens/double_tap_guard.hpp"
#include "client/screens/menu.hpp"

namespace tickade {
namespace {

class QuestionScreen final : public Menu {
 public:
  QuestionScreen(const Ui& shared, Question question) : Menu(shared), question_(std::move(question)) {}

  std::string address() const override { return address_; }
  void advance(Micros elapsed) override { guard_.advance(elapsed); }
  Micros quiet_for() const override { return guard_.quiet_for(); }

 private:
  void compose(PageWriter& page) override {
    page.kind = "question";
    page.title = say(question_.phrase + ".title");
    page.text(say(question_.phrase + ".about"));
    for (const std::string& warning : question_.warnings) page.text(warning, Tone::warning);
    page.button({.label = say("no_go_back")}, [this] { back(); });
    page.button({.label = say(question_.phrase + ".yes"), .enabled = guard_.has_passed()}, [this] {
      back();
      question_.agreed();
    });
  }

  Question question_;
  DoubleTapGuard guard_;
  std::string address_ = ui.navigator.address_above("sure");
};

}  // namespace

void push_question(const Ui& ui, Question question) {
  ui.navigator.push(std::make_unique<QuestionScreen>(ui, std::move(question)));
}

}  // namespace tickade
