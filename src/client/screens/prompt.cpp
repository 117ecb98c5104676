// A page that asks for one line of text.
#include "client/screens/screens.hpp"
#include "client/screens/wording.hpp"

namespace tickade {
namespace {

class PromptScreen final : public Menu {
 public:
  PromptScreen(Arcade& owner, Prompt prompt) : Menu(owner), prompt_(std::move(prompt)) {
    suggest(prompt_.text);
  }

  std::string address() const override { return prompt_.address; }

 private:
  void compose(PageWriter& page) override {
    page.kind = "prompt";
    page.title = say(prompt_.words + ".title");
    page.text(say(prompt_.words + ".about"));
    page.text(refusal_, Tone::warning);
    page.field = {say(prompt_.words)};
    page.button({.label = say("continue"), .enabled = !waiting_}, [this] { submit(); });
    if (prompt_.otherwise) page.button({.label = say(prompt_.words + ".otherwise")}, prompt_.otherwise);
  }

  void submit() {
    waiting_ = true;
    prompt_.submit(std::string(trim(field_text)),
                   while_open([this](const std::optional<api::Failure>& failure) {
                     waiting_ = false;
                     refusal_ = failure ? explain(arcade, *failure) : "";
                     if (!failure) prompt_.accepted();
                   }));
  }

  Prompt prompt_;
  bool waiting_ = false;
  std::string refusal_;
};

}  // namespace

ScreenPtr prompt_screen(Arcade& arcade, Prompt prompt) {
  return std::make_unique<PromptScreen>(arcade, std::move(prompt));
}

}  // namespace tickade
