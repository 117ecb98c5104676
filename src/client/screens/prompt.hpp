// A page that asks for one line of text.
#pragma once

#include "client/screens/ui.hpp"

namespace tickade {

struct Prompt {
  using Verdict = std::function<void(const std::optional<api::Failure>&)>;

  std::string phrase;  // the key of the field's label; with .title, .about and .otherwise, of the rest
  std::string address;
  std::string text;
  std::function<void(const std::string&, const Verdict&)> submit;
  std::function<void()> accepted;
  std::function<void()> otherwise;  // a second button, if any
};

void push_prompt(const Ui& ui, Prompt prompt);

}  // namespace tickade
