#include "engine/base/result.hpp"

#include "engine/base/text.hpp"

namespace tickade {

std::string Error::in_file(std::string_view file) const {
  std::string place = printable(file);
  if (line > 0) place += concat(":", line);
  if (column > 0) place += concat(":", column);
  return concat(place, ": ", cause);
}

}  // namespace tickade
