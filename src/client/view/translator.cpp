#include "client/view/translator.hpp"
#include "engine/present/ending.hpp"

namespace tickade {

std::string Translator::say(std::string_view key, Blanks blanks) const { return phrases_.say(key, language(), blanks); }

std::string Translator::say(const char* key) const { return say(std::string_view(key)); }

std::string Translator::ending_of(const Run& run) const { return tickade::ending_of(run, phrases_, language()); }

std::string Translator::explain(const api::Failure& failure) const {
  const std::string key = "error." + failure.error;
  return knows(key) ? say(key, {{"cause", failure.message}}) : failure.message;
}

}  // namespace tickade
