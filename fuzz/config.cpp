// A board's tickade.toml.
#include "board/host/settings.hpp"
#include "fuzz.hpp"

void tickade::fuzz(std::string_view bytes) {
  const auto text = decode_text(bytes);
  if (!text) return check_error(text.error());
  const auto settings = board::parse_settings(*text);
  if (!settings) return check_error(settings.error());
  require(settings->tries >= 1);
}
