#include "engine/sound/effects.hpp"

namespace tickade::sound {

const Effect& effect_of(EventKind kind) {
  using enum Wave;
  // In the order of EventKind. A tone is: wave, pitch, glide, level, ms, delay. Good news rises, and bad
  // news falls; what happens often is short and quiet.
  // clang-format off
  static constexpr std::array<Effect, event_names.size()> effects{{
      /* eat */     {{{square, 76, 0, 20, 60}, {square, 83, 0, 20, 130, 50}}},
      /* bonus */   {{{pulse, 79, 0, 20, 70}, {pulse, 84, 0, 20, 70, 55}, {pulse, 88, 0, 20, 70, 110}, {pulse, 91, 0, 20, 240, 165}}},
      /* power */   {{{square, 55, 12, 18, 150}, {square, 62, 12, 18, 150, 110}, {square, 67, 17, 18, 260, 220}}},
      /* miss */    {{{square, 58, -1, 22, 140}, {square, 52, -4, 22, 280, 120}}},
      /* die */     {{{noise, 76, -36, 40, 520}, {square, 60, -26, 20, 620}, {triangle, 48, -20, 36, 420}}},
      /* win */     {{{square, 72, 0, 20, 150}, {square, 76, 0, 20, 150, 120}, {square, 79, 0, 20, 640, 240}, {pulse, 84, 0, 18, 620, 380}}},
      /* level */   {{{pulse, 67, 0, 22, 110}, {pulse, 74, 0, 22, 110, 90}, {pulse, 79, 0, 22, 340, 180}, {triangle, 55, 0, 30, 340, 180}}},
      /* shoot */   {{{pulse, 93, -26, 15, 110}}},
      /* hit */     {{{noise, 86, -12, 24, 55}, {square, 55, -5, 16, 65}}},
      /* explode */ {{{noise, 78, -30, 42, 300}, {triangle, 45, -14, 32, 170}}},
      /* bounce */  {{{square, 69, 0, 18, 60}}},
      /* jump */    {{{square, 58, 14, 17, 140}}},
      /* land */    {{{triangle, 50, -12, 42, 85}, {noise, 62, -8, 18, 45}}},
      /* move */    {{{triangle, 72, 0, 20, 28}}},
      /* thrust */  {{{noise, 55, 0, 20, 170}}},
      /* clear */   {{{triangle, 72, 12, 36, 170}, {pulse, 84, 0, 15, 90, 70}, {pulse, 91, 0, 15, 220, 140}, {noise, 98, 0, 9, 260}}},
      /* warn */    {{{square, 81, 0, 16, 80, 0, Shape::held}, {square, 75, 0, 16, 80, 110, Shape::held}}},
  }};
  // clang-format on
  return effects[static_cast<i32>(kind)];
}

}  // namespace tickade::sound
