// What the system says about the player: folders, language and name.
#pragma once

#include <string_view>

#include "apps/native/disk.hpp"
#include "engine/base/phrases.hpp"

namespace tickade::native {

// Empty when it is not set.
std::string_view variable(const char* name);

// Tickade's own folders, by the XDG variables. They may not exist yet.
struct Folders {
  Path config;
  Path data;

  static Folders of_player();
};

Language locale_language();
bool locale_is_utf8();
std::string login_name();
u64 entropy();
// In microseconds, from any start.
i64 steady_now();

}  // namespace tickade::native
