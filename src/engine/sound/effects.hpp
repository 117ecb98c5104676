#pragma once

#include <array>

#include "engine/game/event.hpp"
#include "engine/sound/voice.hpp"

namespace tickade::sound {

// Tones that start together, each after its own delay.
using Effect = std::array<Tone, 4>;

const Effect& effect_of(EventKind kind);

}  // namespace tickade::sound
