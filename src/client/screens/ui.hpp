#pragma once

#include "client/screens/navigator.hpp"
#include "client/view/address.hpp"
#include "client/view/hints.hpp"

namespace tickade {

// What every screen needs to be read and steered. Anything else that it touches is named in its constructor.
struct Ui {
  Navigator& navigator;
  const Translator& words;
  const Hints& hints;
  const Preferences& preferences;
};

}  // namespace tickade
