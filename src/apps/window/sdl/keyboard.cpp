#include "apps/window/sdl/keyboard.hpp"

#include <algorithm>
#include <array>

#include "apps/window/sdl/owned.hpp"
#include "engine/base/text.hpp"

namespace tickade::window {
namespace {

// Some input methods settle their text first and then pass on the Enter that did it.
constexpr u32 settling_ms = 30;

// The names of KeyboardEvent.code, for runs of scancodes from `first`.
struct KeyRun {
  SDL_Scancode first;
  std::string_view codes;
};

constexpr auto key_runs = std::to_array<KeyRun>({
    {SDL_SCANCODE_A,
     "KeyA KeyB KeyC KeyD KeyE KeyF KeyG KeyH KeyI KeyJ KeyK KeyL KeyM KeyN KeyO KeyP KeyQ KeyR KeyS KeyT "
     "KeyU "
     "KeyV KeyW KeyX KeyY KeyZ Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9 Digit0"},
    {SDL_SCANCODE_RETURN,
     "Enter Escape Backspace Tab Space Minus Equal BracketLeft BracketRight Backslash Backslash Semicolon "
     "Quote "
     "Backquote Comma Period Slash CapsLock F1 F2 F3 F4 F5 F6 F7 F8 F9 F10 F11 F12"},
    {SDL_SCANCODE_PAUSE,
     "Pause Insert Home PageUp Delete End PageDown ArrowRight ArrowLeft ArrowDown ArrowUp"},
    {SDL_SCANCODE_KP_DIVIDE,
     "NumpadDivide NumpadMultiply NumpadSubtract NumpadAdd Enter Numpad1 Numpad2 Numpad3 Numpad4 Numpad5 "
     "Numpad6 "
     "Numpad7 Numpad8 Numpad9 Numpad0 NumpadDecimal IntlBackslash"},
    {SDL_SCANCODE_INTERNATIONAL1, "IntlRo KanaMode IntlYen Convert NonConvert"},
    {SDL_SCANCODE_LSHIFT, "ShiftLeft"},
    {SDL_SCANCODE_RSHIFT, "ShiftRight"},
});

std::optional<Key> key_at(SDL_Scancode scancode, Key::Stroke stroke) {
  for (const KeyRun& run : key_runs) {
    const std::vector<std::string_view> codes = words_of(run.codes);
    const i32 at = scancode - run.first;
    if (at >= 0 && at < count_of(codes)) return Key{std::string(codes[at]), stroke};
  }
  return std::nullopt;
}

bool works_in_a_field(std::string_view code) {
  return code.starts_with("Arrow") || code == "Enter" || code == "Escape" || code == "Backspace" ||
         code == "Tab";
}

std::string clipboard_text() {
  const Owned<char, SDL_free> text(SDL_GetClipboardText());
  return text ? text.get() : "";
}

}  // namespace

void Keyboard::set_typing(bool typing) {
  // SDL starts with text input on.
  if (typing == typing_ && typing == (SDL_IsTextInputActive() == SDL_TRUE)) return;
  typing_ = typing;
  composing_.clear();
  typing ? SDL_StartTextInput() : SDL_StopTextInput();
}

std::optional<Key> Keyboard::key_of(const SDL_Event& event) {
  switch (event.type) {
    case SDL_KEYDOWN:
      return key_down(event.key);
    case SDL_KEYUP:
      return key_at(event.key.keysym.scancode, Key::Stroke::up);
    case SDL_TEXTEDITING:
      compose(event.edit.text, event.edit.timestamp);
      return std::nullopt;
    case SDL_TEXTEDITING_EXT:
      compose(Owned<char, SDL_free>(event.editExt.text).get(), event.editExt.timestamp);
      return std::nullopt;
    case SDL_TEXTINPUT:
      compose("", event.text.timestamp);
      return typing_ ? std::optional(Key{.text = event.text.text}) : std::nullopt;
    default:
      return std::nullopt;
  }
}

std::optional<Key> Keyboard::key_down(const SDL_KeyboardEvent& event) const {
  if (!composing_.empty() || (settled_at_ && event.timestamp - *settled_at_ <= settling_ms))
    return std::nullopt;
  if ((event.keysym.mod & (KMOD_CTRL | KMOD_LALT | KMOD_GUI)) != 0) {
    const bool pastes = typing_ && event.keysym.sym == SDLK_v && (event.keysym.mod & KMOD_LALT) == 0;
    return pastes ? std::optional(Key{.text = clipboard_text()}) : std::nullopt;
  }
  auto key = key_at(event.keysym.scancode, event.repeat != 0 ? Key::Stroke::repeat : Key::Stroke::down);
  // A letter arrives again as text, and must not move the focus on its way.
  if (key && typing_ && !works_in_a_field(key->code)) return std::nullopt;
  return key;
}

void Keyboard::compose(std::string text, u32 time) {
  if (text.empty() && !composing_.empty()) settled_at_ = time;
  composing_ = typing_ ? std::move(text) : "";
}

}  // namespace tickade::window
