#include "engine/draw/palette.hpp"

namespace tickade {
namespace {

constexpr Rgb from_hsl(i32 degrees, i32 saturation_percent, i32 lightness_percent) {
  const i64 swing = i64{saturation_percent} * std::min(lightness_percent, 100 - lightness_percent);
  const auto channel = [&](i32 phase) {
    const i32 angle = (phase + degrees) % 360;
    const i32 ramp = std::clamp(std::min(angle - 90, 270 - angle), -30, 30);
    constexpr i64 full = 100 * 100 * 30;
    const i64 level = i64{lightness_percent} * 100 * 30 - swing * ramp;
    return static_cast<u8>((level * 255 + full / 2) / full);
  };
  return {channel(0), channel(240), channel(120)};
}

constexpr auto standard_colours = [] {
  std::array<Rgb, Colour::standard_count> colours{};
  for (i32 luminance = 0; luminance < Colour::luminances; ++luminance) {
    const auto grey = static_cast<u8>(34 * luminance);
    colours[luminance] = {grey, grey, grey};
    for (i32 hue = 1; hue < Colour::hues; ++hue) {
      colours[Colour::of(hue, luminance).index] =
          from_hsl(wrap(55 - 24 * (hue - 1), 360), 90 - 5 * luminance, 14 + 10 * luminance);
    }
  }
  return colours;
}();

}  // namespace

Rgb standard_rgb(Colour colour) {
  require(colour.index < Colour::standard_count, "the colour is not a standard one");
  return standard_colours[colour.index];
}

Rgb Palette::operator[](Colour colour) const {
  require(colour.index < size, "the colour is not in the palette");
  return colour.index < Colour::standard_count ? standard_rgb(colour)
                                               : exact_[colour.index - Colour::standard_count];
}

Colour Palette::add(Rgb rgb) {
  const auto slot = static_cast<i32>(std::find(exact_.begin(), exact_.begin() + used_, rgb) - exact_.begin());
  if (slot == used_) {
    require(used_ < Colour::exact_count, "a picture has too many exact colours");
    exact_[used_++] = rgb;
  }
  return {static_cast<u8>(Colour::standard_count + slot)};
}

}  // namespace tickade
