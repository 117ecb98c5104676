#include "client/screens/prompt.hpp"

#include "client/screens/menu.hpp"

namespace tickade {
namespace {

class PromptScreen final : public Menu {
 public:
  PromptScreen(const Ui& shared, Prompt prompt) : Menu(shared), prompt_(std::move(prompt)) {
    suggest(prompt_.text);
  }

  std::string address() const override { return prompt_.address; }

 private:
  void compose(PageWriter& page) override {
    page.kind = "prompt";
    page.title = say(prompt_.phrase + ".title");
    page.text(say(prompt_.phrase + ".about"));
    page.text(refusal_, Tone::warning);
    if (name_is_taken_ && prompt_.otherwise) page.text(say("name.taken.yours"));
    page.field = {say(prompt_.phrase)};
    page.button({.label = say("continue"), .enabled = !waiting_}, [this] { submit(); });
    if (prompt_.otherwise) page.button({.label = say(prompt_.phrase + ".otherwise")}, prompt_.otherwise);
  }

  void submit() {
    waiting_ = true;
    prompt_.submit(std::string(trim(field_text)),
                   while_open([this](const std::optional<api::Failure>& failure) {
                     waiting_ = false;
                     refusal_ = failure ? ui.words.explain(*failure) : "";
                     name_is_taken_ = failure && failure->error == api::error::name_taken;
                     if (!failure) prompt_.accepted();
                   }));
  }

  Prompt prompt_;
  bool waiting_ = false;
  std::string refusal_;
  bool name_is_taken_ = false;
};

}  // namespace

void push_prompt(const Ui& ui, Prompt prompt) {
  ui.navigator.push(std::make_unique<PromptScreen>(ui, std::move(prompt)));
}

}  // namespace tickade
