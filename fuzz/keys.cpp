// A terminal's bytes give the same keys however they are split, and type nothing that acts on a terminal.
#include "apps/terminal/key_parser.hpp"
#include "fuzz.hpp"

namespace tickade {
namespace {

std::string keys_read(std::string_view bytes, std::size_t at_a_time) {
  std::string keys;
  const auto note = [&](const std::vector<terminal::Input>& inputs) {
    for (const terminal::Input& input : inputs) {
      if (const Key* key = std::get_if<Key>(&input)) {
        require(printable(key->text) == key->text);
        keys += concat(key->code, " ", static_cast<i32>(key->stroke), " ", key->text, "\n");
      } else {
        keys += concat(static_cast<i32>(std::get<terminal::Report>(input)), "\n");
      }
    }
  };
  terminal::KeyParser parser;
  for (std::size_t at = 0; at < bytes.size(); at += at_a_time) note(parser.feed(bytes.substr(at, at_a_time)));
  if (parser.patience()) note(parser.time_out());
  note(parser.feed(bytes));
  return keys;
}

}  // namespace

void fuzz(std::string_view bytes) { require(keys_read(bytes, 1) == keys_read(bytes, bytes.size())); }

}  // namespace tickade
