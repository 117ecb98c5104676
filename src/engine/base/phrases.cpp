#include "engine/base/phrases.hpp"

#include <algorithm>

#include "engine/base/text.hpp"

namespace tickade {

std::string_view code_of(Language language) {
  constexpr std::array<std::string_view, languages.size()> codes{"en", "es", "ja"};
  return codes[static_cast<i32>(language)];
}

std::optional<Language> language_of(std::string_view locale) {
  const std::string code = lower(locale.substr(0, locale.find_first_of("-_.@:")));
  for (const Language language : languages) {
    if (code == code_of(language)) return language;
  }
  return std::nullopt;
}

std::string fill_blanks(std::string_view phrase, Blanks blanks) {
  std::string text;
  while (true) {
    const std::size_t open = phrase.find('{');
    const std::size_t close = phrase.find('}', open);
    if (close == std::string_view::npos) return text += phrase;
    const Blank* blank = std::ranges::find(blanks, phrase.substr(open + 1, close - open - 1), &Blank::name);
    text += phrase.substr(0, blank == blanks.end() ? close + 1 : open);
    if (blank != blanks.end()) text += blank->text;
    phrase.remove_prefix(close + 1);
  }
}

Phrases::Phrases(Files files, std::string_view prefix) {
  for (const File& file : files) {
    if (!file.path.starts_with(prefix)) continue;
    LineReader lines(file.bytes);
    while (const auto line = lines.next()) {
      if (line->is_comment()) continue;
      const std::size_t colon = line->text.find(':');
      const std::size_t dot = line->text.rfind('.', colon);
      const auto language = language_of(line->text.substr(dot + 1));
      if (colon == std::string_view::npos || dot == std::string_view::npos || !language)
        panic("expected KEY.LANGUAGE: TEXT", std::string(file.path).c_str(), line->number);
      phrases_.push_back({line->text.substr(0, dot), *language, trim(line->text.substr(colon + 1))});
    }
  }
}

std::optional<std::string_view> Phrases::find(std::string_view key, Language language) const {
  for (const Phrase& phrase : phrases_) {
    if (phrase.language == language && phrase.key == key) return phrase.text;
  }
  return std::nullopt;
}

std::string Phrases::say(std::string_view key, Language language, Blanks blanks) const {
  auto phrase = find(key, language);
  if (!phrase) phrase = find(key, Language::en);
  return fill_blanks(phrase.value_or(key), blanks);
}

}  // namespace tickade
