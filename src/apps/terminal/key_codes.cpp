#include "apps/terminal/key_codes.hpp"

#include <algorithm>
#include <array>

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"

namespace tickade::terminal {
namespace {

struct NamedKey {
  char32_t number;
  std::string_view code;
};

constexpr auto character_keys = std::to_array<NamedKey>({
    {'\b', "Backspace"},
    {0x7F, "Backspace"},
    {'\t', "Tab"},
    {'\r', "Enter"},
    {'\n', "Enter"},
    {0x1B, "Escape"},
    {' ', "Space"},
    {'-', "Minus"},
    {'=', "Equal"},
    {'[', "BracketLeft"},
    {']', "BracketRight"},
    {'\\', "Backslash"},
    {';', "Semicolon"},
    {'\'', "Quote"},
    {'`', "Backquote"},
    {',', "Comma"},
    {'.', "Period"},
    {'/', "Slash"},
    // What a Japanese input method makes of these keys.
    {0x3000, "Space"},
    {U'あ', "KeyA"},
    {U'い', "KeyI"},
    {U'う', "KeyU"},
    {U'え', "KeyE"},
    {U'お', "KeyO"},
    // The keypad, in the kitty protocol.
    {57414, "Enter"},
    {57417, "ArrowLeft"},
    {57418, "ArrowRight"},
    {57419, "ArrowUp"},
    {57420, "ArrowDown"},
});
constexpr auto letter_sequences = std::to_array<NamedKey>({
    {'A', "ArrowUp"},
    {'B', "ArrowDown"},
    {'C', "ArrowRight"},
    {'D', "ArrowLeft"},
    {'H', "Home"},
    {'F', "End"},
});
constexpr auto tilde_sequences = std::to_array<NamedKey>({
    {1, "Home"},
    {3, "Delete"},
    {4, "End"},
    {5, "PageUp"},
    {6, "PageDown"},
    {7, "Home"},
    {8, "End"},
});

// The Russian layout, and the keys in the same places on a US one. Ukrainian and Belarusian differ in a few.
constexpr std::u32string_view cyrillic_letters = U"йцукенгшщзхъфывапролджэячсмитьбюёіїєў";
constexpr std::u32string_view cyrillic_capitals = U"ЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮЁІЇЄЎ";
constexpr std::u32string_view cyrillic_places = U"qwertyuiop[]asdfghjkl;'zxcvbnm,.`s]'o";
static_assert(cyrillic_letters.size() == cyrillic_places.size() &&
              cyrillic_capitals.size() == cyrillic_places.size());

constexpr char32_t keypad_zero = 57399;
constexpr char32_t shift = 1;
constexpr char32_t control = 4;
constexpr char32_t locks = 64 | 128;

std::string code_in(std::span<const NamedKey> keys, char32_t number) {
  const auto key = std::ranges::find(keys, number, &NamedKey::number);
  return key == keys.end() ? "" : std::string(key->code);
}

std::string code_of_character(char32_t character) {
  for (const std::u32string_view letters : {cyrillic_letters, cyrillic_capitals}) {
    if (const std::size_t at = letters.find(character); at != std::u32string_view::npos)
      character = cyrillic_places[at];
  }
  if (character >= U'！' && character <= U'～') character -= U'！' - U'!';
  if (character >= keypad_zero && character <= keypad_zero + 9) character -= keypad_zero - U'0';
  if (character >= U'a' && character <= U'z') character -= U'a' - U'A';
  if (character >= U'A' && character <= U'Z') return std::string("Key") + static_cast<char>(character);
  if (character >= U'0' && character <= U'9') return std::string("Digit") + static_cast<char>(character);
  return code_in(character_keys, character);
}

std::optional<Input> with_control(std::string_view code) {
  if (code == "KeyC") return Report::interrupt;
  if (code == "KeyZ") return Report::suspend;
  if (code == "KeyL") return Report::redraw;
  return std::nullopt;
}

// Numbers in fields apart by ';' and parts apart by ':'. What is absent or too large is 0.
class Parameters {
 public:
  explicit Parameters(std::string_view text) : fields_(split(text, ';')) {}

  std::vector<char32_t> field(std::size_t index) const {
    std::vector<char32_t> numbers;
    for (const std::string_view part : split(index < fields_.size() ? fields_[index] : "", ':')) {
      const i64 number = parse_whole(part).value_or(0);
      numbers.push_back(number <= 0x10FFFF ? static_cast<char32_t>(number) : 0);
    }
    return numbers;
  }

  char32_t at(std::size_t index, std::size_t part = 0) const {
    const std::vector<char32_t> numbers = field(index);
    return part < numbers.size() ? numbers[part] : 0;
  }

 private:
  std::vector<std::string_view> fields_;
};

std::string code_of_sequence(const Parameters& parameters, char last) {
  if (last == '~') return code_in(tilde_sequences, parameters.at(0));
  if (last != 'u') return parameters.at(0) <= 1 ? code_in(letter_sequences, last) : "";
  // On a layout of another script, the key in the same place on a US one.
  const std::string code = code_of_character(parameters.at(0));
  const std::string place = code_of_character(parameters.at(0, 2));
  const bool is_ascii = parameters.at(0) < 0x80;
  return place.empty() || (is_ascii && !code.empty()) ? code : place;
}

std::string typed_by(const Parameters& parameters, i32 kitty_flags) {
  const char32_t shifted = parameters.at(0, 1);
  const std::vector<char32_t> characters = (kitty_flags & kitty::with_text) != 0
                                               ? parameters.field(2)
                                               : std::vector{shifted != 0 ? shifted : parameters.at(0)};
  std::string text;
  for (const char32_t character : characters) {
    if (is_typable(character)) append_character(text, character);
  }
  return text;
}

}  // namespace

bool is_typable(char32_t character) {
  const bool is_surrogate_or_private = character >= 0xD800 && character <= 0xF8FF;
  return !is_control(character) && !is_surrogate_or_private && character != replacement_character;
}

std::optional<Input> input_of_character(char32_t character) {
  Key key{code_of_character(character)};
  if (is_typable(character)) append_character(key.text, character);
  if (!key.code.empty() || !key.text.empty()) return key;
  return character < U' ' ? with_control(code_of_character(character + U'@')) : std::nullopt;
}

std::optional<Input> input_of_sequence(std::string_view parameters, char last, i32 kitty_flags) {
  if (parameters.find_first_not_of("0123456789;:") != std::string_view::npos) return std::nullopt;
  const Parameters numbers(parameters);
  Key key{code_of_sequence(numbers, last)};
  const bool releases = kitty::tells_releases(kitty_flags);
  const char32_t event = numbers.at(1, 1);
  // A release counts whatever else is held by then, or its key would stick.
  if (event == 3) {
    if (!releases || key.code.empty()) return std::nullopt;
    return Key{key.code, Key::Stroke::up};
  }
  const char32_t modifiers = (std::max<char32_t>(numbers.at(1), 1) - 1) & ~(shift | locks);
  if (last == 'u') {
    if (modifiers == control) return with_control(key.code);
    if (modifiers != 0 && numbers.at(2) == 0) return std::nullopt;
    key.text = typed_by(numbers, kitty_flags);
  }
  if (key.code.empty() && key.text.empty()) return std::nullopt;
  if (releases && !key.code.empty()) key.stroke = event == 2 ? Key::Stroke::repeat : Key::Stroke::down;
  return key;
}

}  // namespace tickade::terminal
