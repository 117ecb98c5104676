#include "apps/python/native/seal.hpp"

#include <array>

#include "engine/base/hash.hpp"
#include "engine/base/text.hpp"

namespace tickade::learning {
namespace {

constexpr std::string_view state_signature = "tickade-state 1\n";
constexpr i32 checksum_digits = 19;

std::string checksum_of(std::string_view bytes) {
  return padded(static_cast<i64>(hash_bytes(bytes) >> 1), checksum_digits);
}

struct Label {
  std::string_view name;
  std::string value;
};

std::array<Label, 6> labels_for(const Setup& setup, std::string_view fingerprint) {
  return {{{"game", setup.game},
           {"build", std::string(fingerprint)},
           {"rules number", concat(setup.rules)},
           {"param", concat(setup.param)},
           {"number of players", concat(setup.players)},
           {"map or settings", checksum_of(setup.map.text)}}};
}

}  // namespace

std::string seal(std::string_view contents, const Setup& setup, std::string_view fingerprint) {
  std::string sealed(state_signature);
  for (const Label& label : labels_for(setup, fingerprint)) sealed += label.value + "\n";
  sealed += contents;
  return sealed + checksum_of(sealed);
}

Result<std::string_view> unseal(std::string_view sealed, const Setup& setup, std::string_view fingerprint) {
  if (!sealed.starts_with(state_signature)) return Error{"this is not a saved state of Tickade's"};
  const std::size_t end = std::max(sealed.size(), state_signature.size() + checksum_digits) - checksum_digits;
  std::string_view rest = sealed.substr(0, end);
  if (sealed.substr(end) != checksum_of(rest)) return Error{"the saved state is damaged or cut short"};
  rest.remove_prefix(state_signature.size());
  for (const Label& label : labels_for(setup, fingerprint)) {
    const std::string_view value = rest.substr(0, rest.find('\n'));
    if (value != label.value) {
      return Error{concat("the state was saved with another ", label.name, ": ", quote(value), ", not ",
                          quote(label.value))};
    }
    rest.remove_prefix(std::min(rest.size(), value.size() + 1));
  }
  return rest;
}

}  // namespace tickade::learning
