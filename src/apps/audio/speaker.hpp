// Plays what a client asks for. The device is open only while sound is switched on.
#pragma once

#include <mutex>
#include <optional>

#include "apps/audio/device.hpp"
#include "apps/native/silenced_stderr.hpp"
#include "client/client.hpp"
#include "engine/sound/mixer.hpp"

namespace tickade::audio {

enum class Stderr : u8 { is_free, is_the_screen };

class Speaker {
 public:
  explicit Speaker(Stderr errors);

  // Once a frame. With no device, it tells the player once and the client goes on in silence.
  void follow(Client& client);
  // A lack of sound is no failure of the visit: gives any other notice as it is.
  std::string unless_its_own(const std::string& notice) const { return notice == notice_ ? "" : notice; }

 private:
  void switch_on();
  void switch_off();
  void give_notice(Client& client);

  Stderr errors_;
  SoundState state_;
  std::string_view owed_phrase_;
  std::string notice_;

  std::mutex mutex_;  // guards the mixer from the device's thread
  Mixer mixer_;
  std::optional<native::SilencedStderr> silenced_stderr_;
  std::unique_ptr<Device> device_;  // last, so that its thread ends first
};

}  // namespace tickade::audio
