#include "client/view/writers.hpp"

namespace tickade {

void PageWriter::text(std::string text, Tone tone) {
  if (!text.empty()) paragraphs.push_back({std::move(text), tone});
}

void PageWriter::fact(std::string label, std::string value) {
  facts.push_back({std::move(label), std::move(value)});
}

void PageWriter::button(Button button, std::function<void()> act) {
  buttons.push_back(std::move(button));
  actions_.emplace_back([act = std::move(act)](i32) { act(); });
}

void PageWriter::choice(std::string label, std::string value, std::function<void(i32)> adjust) {
  buttons.push_back({.label = std::move(label), .value = std::move(value), .adjustable = true});
  actions_.push_back(std::move(adjust));
}

}  // namespace tickade
