#include "apps/window/sdl/gamepads.hpp"

#include <algorithm>

#include "engine/base/text.hpp"

namespace tickade::window {
namespace {

// A stick lets go nearer the middle than it presses, so that a tremble at the edge is not many presses.
constexpr i32 press_reach = 16000;
constexpr i32 release_reach = 11000;

void move_stick(Point& stick, i32 axis, i32 value) {
  if (axis > 1) return;
  i32& way = axis == 0 ? stick.x : stick.y;
  way = abs(value) > (sign(value) == way ? release_reach : press_reach) ? sign(value) : 0;
}

void set_button(std::set<i32>& buttons, i32 button, u8 state) {
  if (state == SDL_PRESSED) {
    buttons.insert(button);
  } else {
    buttons.erase(button);
  }
}

// Any other can be bound by its number.
std::string layout_code(i32 button) {
  switch (button) {
    case SDL_CONTROLLER_BUTTON_A:
    case SDL_CONTROLLER_BUTTON_X:
      return "PadA";
    case SDL_CONTROLLER_BUTTON_B:
      return "PadB";
    case SDL_CONTROLLER_BUTTON_START:
      return "PadStart";
    case SDL_CONTROLLER_BUTTON_DPAD_UP:
      return "PadUp";
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN:
      return "PadDown";
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT:
      return "PadLeft";
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT:
      return "PadRight";
    default:
      return concat("Pad", button);
  }
}

// Cheap pads agree on little but the first few buttons, and Start as the eighth or tenth.
std::string guessed_code(i32 button) {
  if (button == 7 || button == 9) return "PadStart";
  return button <= SDL_CONTROLLER_BUTTON_X ? layout_code(button) : concat("Pad", button);
}

}  // namespace

std::vector<Key> Gamepads::keys_of(const SDL_Event& event) {
  if (!take(event)) return {};
  const Held before = std::exchange(down_, codes_down());
  std::vector<Key> keys;
  for (const auto& held : before) {
    if (!down_.contains(held)) keys.push_back({held.second, Key::Stroke::up, "", held.first});
  }
  for (const auto& held : down_) {
    if (!before.contains(held)) keys.push_back({held.second, Key::Stroke::down, "", held.first});
  }
  return keys;
}

bool Gamepads::take(const SDL_Event& event) {
  switch (event.type) {
    case SDL_JOYDEVICEADDED:
      plug_in(event.jdevice.which);
      break;
    case SDL_JOYDEVICEREMOVED:
      pads_.erase(event.jdevice.which);
      break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
      if (Pad* pad = find(event.cbutton.which, true))
        set_button(pad->buttons, event.cbutton.button, event.cbutton.state);
      break;
    case SDL_JOYBUTTONDOWN:
    case SDL_JOYBUTTONUP:
      if (Pad* pad = find(event.jbutton.which, false))
        set_button(pad->buttons, event.jbutton.button, event.jbutton.state);
      break;
    case SDL_CONTROLLERAXISMOTION:
      if (Pad* pad = find(event.caxis.which, true))
        move_stick(pad->stick, event.caxis.axis, event.caxis.value);
      break;
    case SDL_JOYAXISMOTION:
      if (Pad* pad = find(event.jaxis.which, false))
        move_stick(pad->stick, event.jaxis.axis, event.jaxis.value);
      break;
    case SDL_JOYHATMOTION:
      if (Pad* pad = find(event.jhat.which, false)) pad->hat = event.jhat.value;
      break;
    default:
      return false;
  }
  return true;
}

void Gamepads::plug_in(i32 index) {
  Pad pad;
  // The lowest that is free, so that one who plugs in again is the same player.
  while (std::ranges::any_of(pads_, [&](const auto& other) { return other.second.number == pad.number; }))
    ++pad.number;
  pad.joystick.reset(SDL_JoystickOpen(index));
  if (!pad.joystick) return;
  if (SDL_IsGameController(index) == SDL_TRUE) pad.controller.reset(SDL_GameControllerOpen(index));
  const SDL_JoystickID id = SDL_JoystickInstanceID(pad.joystick.get());
  pads_.try_emplace(id, std::move(pad));
}

Gamepads::Pad* Gamepads::find(SDL_JoystickID id, bool with_layout) {
  const auto found = pads_.find(id);
  return found != pads_.end() && (found->second.controller != nullptr) == with_layout ? &found->second
                                                                                      : nullptr;
}

Gamepads::Held Gamepads::codes_down() const {
  Held codes;
  for (const auto& [id, pad] : pads_) {
    for (const i32 button : pad.buttons)
      codes.emplace(pad.number, pad.controller ? layout_code(button) : guessed_code(button));
    if (pad.stick.y < 0 || (pad.hat & SDL_HAT_UP) != 0) codes.emplace(pad.number, "PadUp");
    if (pad.stick.y > 0 || (pad.hat & SDL_HAT_DOWN) != 0) codes.emplace(pad.number, "PadDown");
    if (pad.stick.x < 0 || (pad.hat & SDL_HAT_LEFT) != 0) codes.emplace(pad.number, "PadLeft");
    if (pad.stick.x > 0 || (pad.hat & SDL_HAT_RIGHT) != 0) codes.emplace(pad.number, "PadRight");
  }
  return codes;
}

}  // namespace tickade::window
