// A page that asks before something that cannot be undone. The safe answer comes first.
#pragma once

#include "client/screens/ui.hpp"

namespace tickade {

struct Question {
  std::string phrase;                 // with .title, .about and .yes, the keys of its words
  std::vector<std::string> warnings;  // translated already
  std::function<void()> agreed;       // called once the page has gone
};

void push_question(const Ui& ui, Question question);

}  // namespace tickade
