// A film and its sound as MP4 or WebM, made by the ffmpeg program.
#pragma once

#include <functional>

#include "apps/export/film.hpp"
#include "apps/export/wave.hpp"
#include "apps/native/descriptor.hpp"

namespace tickade::exporter {

enum class Container : u8 { mp4, webm };

// Gives a file with no name, to be read from its start, so that no failure or interrupt leaves one behind.
Result<native::Descriptor> encode_video(Film& film, WaveFile& sound, Container container,
                                        const std::function<void()>& after_frame);

}  // namespace tickade::exporter
