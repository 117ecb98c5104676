#include "apps/audio/device.hpp"

#include <SDL.h>

#include "engine/sound/mixer.hpp"

namespace tickade::audio {
namespace {

constexpr u16 buffer_samples = 512;  // 12 ms: less than a frame, and enough for a busy machine

class SdlDevice final : public Device {
 public:
  explicit SdlDevice(Source source) : source_(std::move(source)) {
    // SDL converts to whatever the device takes.
    const SDL_AudioSpec wanted{.freq = sample_rate,
                               .format = AUDIO_S16SYS,
                               .channels = 1,
                               .samples = buffer_samples,
                               .callback = fill,
                               .userdata = &source_};
    id_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    if (is_open()) SDL_PauseAudioDevice(id_, 0);
  }
  SdlDevice(const SdlDevice&) = delete;
  SdlDevice& operator=(const SdlDevice&) = delete;
  ~SdlDevice() override {
    if (is_open()) SDL_CloseAudioDevice(id_);
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
  }

  bool is_open() const { return id_ != 0; }

 private:
  static void fill(void* source, u8* bytes, int length) {
    (*static_cast<Source*>(source))({reinterpret_cast<i16*>(bytes), length / sizeof(i16)});
  }

  Source source_;
  SDL_AudioDeviceID id_ = 0;
};

}  // namespace

std::unique_ptr<Device> Device::open(const Source& source) {
  SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
  SDL_SetHint(SDL_HINT_AUDIO_DEVICE_APP_NAME, "Tickade");
  if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) return nullptr;
  auto device = std::make_unique<SdlDevice>(source);
  return device->is_open() ? std::move(device) : nullptr;
}

}  // namespace tickade::audio
