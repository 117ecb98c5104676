// Keys from SDL's events, and gamepads from its virtual devices.
#include <gtest/gtest.h>

#include "apps/window/sdl/gamepads.hpp"
#include "apps/window/sdl/keyboard.hpp"
#include "engine/base/text.hpp"

namespace tickade::window {
namespace {

std::string spelt(const std::optional<Key>& key) {
  if (!key) return "";
  return key->code.empty() ? "'" + key->text + "'" : (key->stroke == Key::Stroke::up ? "-" : "+") + key->code;
}

class Input : public testing::Test {
 protected:
  Input() {
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "dummy");
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    require(SDL_Init(SDL_INIT_VIDEO | SDL_INIT_GAMECONTROLLER) == 0);
    keyboard.set_typing(false);
  }
  ~Input() override {
    gamepads = {};
    SDL_Quit();
  }

  std::string press(SDL_Scancode place, SDL_Keycode letter = 0, u16 modifiers = 0) {
    return spelt(keyboard.key_of(
        {.key = {.type = SDL_KEYDOWN, .timestamp = now, .keysym = {place, letter, modifiers}}}));
  }

  std::string send_text(SDL_EventType type, std::string_view text) {
    SDL_Event event{.common = {type, now}};
    text.copy(type == SDL_TEXTINPUT ? event.text.text : event.edit.text, text.size());
    return spelt(keyboard.key_of(event));
  }

  SDL_Joystick* plug_in(SDL_JoystickType type) {
    const int index = SDL_JoystickAttachVirtual(type, 6, 15, 1);
    EXPECT_EQ(pad_keys(), "");
    return SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(index));
  }

  std::string pad_keys() {
    std::string all;
    for (SDL_Event event; SDL_PollEvent(&event) == 1;) {
      for (const Key& key : gamepads.keys_of(event)) all += spelt(key);
    }
    return all;
  }

  Keyboard keyboard;
  Gamepads gamepads;
  u32 now = 1000;
};

TEST_F(Input, KeysGoByTheirPlaceWhateverTheyType) {
  EXPECT_EQ(press(SDL_SCANCODE_W, SDLK_z), "+KeyW");  // as on a French keyboard
  // The last of each run of scancodes, which any slip before it would move.
  EXPECT_EQ(press(SDL_SCANCODE_0), "+Digit0");
  EXPECT_EQ(press(SDL_SCANCODE_F12), "+F12");
  EXPECT_EQ(press(SDL_SCANCODE_UP), "+ArrowUp");
  EXPECT_EQ(press(SDL_SCANCODE_NONUSBACKSLASH), "+IntlBackslash");
  EXPECT_EQ(press(SDL_SCANCODE_KP_ENTER), "+Enter");
  EXPECT_EQ(press(SDL_SCANCODE_A, SDLK_a, KMOD_CAPS), "+KeyA");
  EXPECT_EQ(press(SDL_SCANCODE_TAB, SDLK_TAB, KMOD_LALT), "");
}

TEST_F(Input, TextAndInputMethodsAreOnOnlyInAField) {
  EXPECT_FALSE(SDL_IsTextInputActive());
  EXPECT_EQ(send_text(SDL_TEXTINPUT, "w"), "");
  keyboard.set_typing(true);
  EXPECT_TRUE(SDL_IsTextInputActive());
  EXPECT_EQ(press(SDL_SCANCODE_W), "");
  EXPECT_EQ(send_text(SDL_TEXTINPUT, "w"), "'w'");
  EXPECT_EQ(press(SDL_SCANCODE_RETURN), "+Enter");
  SDL_SetClipboardText("Begoña");
  EXPECT_EQ(press(SDL_SCANCODE_V, SDLK_v, KMOD_LCTRL), "'Begoña'");
}

TEST_F(Input, TheEnterThatConfirmsAConversionDoesNotSubmit) {
  keyboard.set_typing(true);
  send_text(SDL_TEXTEDITING, "さくら");
  EXPECT_EQ(keyboard.composing(), "さくら");
  EXPECT_EQ(press(SDL_SCANCODE_RETURN), "");
  EXPECT_EQ(send_text(SDL_TEXTINPUT, "桜"), "'桜'");
  EXPECT_EQ(keyboard.composing(), "");
  EXPECT_EQ(press(SDL_SCANCODE_RETURN), "");
  now += 200;
  EXPECT_EQ(press(SDL_SCANCODE_RETURN), "+Enter");
}

TEST_F(Input, AGamepadPluggedInLateWorksByButtonsAndStickAndLetsGoWhenPulledOut) {
  pad_keys();
  SDL_Joystick* pad = plug_in(SDL_JOYSTICK_TYPE_GAMECONTROLLER);
  ASSERT_NE(pad, nullptr);
  SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_DPAD_LEFT, 1);
  EXPECT_EQ(pad_keys(), "+PadLeft");
  SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
  EXPECT_EQ(pad_keys(), "+PadA");
  for (const auto& [reach, keys] : std::vector<std::pair<i16, std::string>>{
           {9000, ""}, {20000, "+PadDown"}, {14000, ""}, {-20000, "-PadDown+PadUp"}, {0, "-PadUp"}}) {
    SDL_JoystickSetVirtualAxis(pad, SDL_CONTROLLER_AXIS_LEFTY, reach);
    EXPECT_EQ(pad_keys(), keys) << reach;
  }
  SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1);
  EXPECT_EQ(pad_keys(), "-PadA-PadLeft");
}

TEST_F(Input, AJoystickOfUnknownLayoutWorksByItsHat) {
  SDL_Joystick* stick = plug_in(SDL_JOYSTICK_TYPE_ARCADE_STICK);
  ASSERT_NE(stick, nullptr);
  SDL_JoystickSetVirtualHat(stick, 0, SDL_HAT_RIGHTUP);
  EXPECT_EQ(pad_keys(), "+PadRight+PadUp");
  SDL_JoystickSetVirtualHat(stick, 0, SDL_HAT_UP);
  EXPECT_EQ(pad_keys(), "-PadRight");
  SDL_JoystickSetVirtualButton(stick, 0, 1);
  EXPECT_EQ(pad_keys(), "+PadA");
}

}  // namespace
}  // namespace tickade::window
