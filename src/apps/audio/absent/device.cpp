#include "apps/audio/device.hpp"

namespace tickade::audio {

std::unique_ptr<Device> Device::open(const Source& /*source*/) { return nullptr; }

}  // namespace tickade::audio
