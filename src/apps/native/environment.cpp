#include "apps/native/environment.hpp"

#include <chrono>
#include <cstdlib>
#include <random>

#include <pwd.h>
#include <unistd.h>

#include "engine/base/text.hpp"

namespace tickade::native {
namespace {

Path home_folder() {
  if (const std::string_view home = variable("HOME"); !home.empty()) return home;
  const passwd* user = ::getpwuid(::getuid());
  return user ? user->pw_dir : "/";
}

// The XDG specification has a relative path ignored.
Path xdg_folder(const char* name, const char* under_home) {
  const Path chosen = variable(name);
  return (chosen.is_absolute() ? chosen : home_folder() / under_home) / "tickade";
}

// By name, so that it need not be installed: over ssh it often is not.
std::string_view locale_for(const char* category) {
  for (const char* name : {"LC_ALL", category, "LANG"}) {
    if (const std::string_view locale = variable(name); !locale.empty()) return locale;
  }
  return "C";
}

}  // namespace

std::string_view variable(const char* name) {
  const char* value = std::getenv(name);
  return value ? value : "";
}

Folders Folders::of_player() {
  return {xdg_folder("XDG_CONFIG_HOME", ".config"), xdg_folder("XDG_DATA_HOME", ".local/share")};
}

Language locale_language() {
  const std::string_view locale = locale_for("LC_MESSAGES");
  if (locale == "C" || locale == "POSIX") return Language::en;
  // A list of preferences, which wins as it does in gettext.
  for (const std::string_view choice : split(variable("LANGUAGE"), ':')) {
    if (const auto language = language_of(choice)) return *language;
  }
  return language_of(locale).value_or(Language::en);
}

bool locale_is_utf8() {
  const std::string locale = lower(locale_for("LC_CTYPE"));
  return locale.find("utf-8") != std::string::npos || locale.find("utf8") != std::string::npos;
}

u64 entropy() {
  std::random_device device;
  return std::uniform_int_distribution<u64>()(device);
}

i64 steady_now() {
  using namespace std::chrono;
  return duration_cast<microseconds>(steady_clock::now().time_since_epoch()).count();
}

std::string login_name() {
  const passwd* account = variable("USER").empty() ? ::getpwuid(::getuid()) : nullptr;
  return std::string(account ? account->pw_name : variable("USER"));
}

}  // namespace tickade::native
