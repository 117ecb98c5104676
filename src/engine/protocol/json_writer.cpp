// Written directly: the library's own writer would add its tree and its floats to the WebAssembly.
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/protocol/json.hpp"

namespace tickade::api {
namespace {

void append_string(std::string& json, std::string_view text) {
  constexpr std::string_view hex = "0123456789abcdef";
  json += '"';
  while (!text.empty()) {
    const char32_t character = take_character(text);
    if (character == '"' || character == '\\') json += '\\';
    if (character == '\n') {
      json += "\\n";
    } else if (character < ' ' || is_control(character)) {
      json += "\\u";
      for (i32 shift = 12; shift >= 0; shift -= 4) json += hex[(character >> shift) & 15U];
    } else {
      append_character(json, character);
    }
  }
  json += '"';
}

class Writer final : public Fields {
 public:
  std::string json;

 private:
  bool enter(std::string_view name, bool held, Need /*need*/) override {
    if (held) json.append(json.ends_with('{') ? "\"" : ",\"").append(name).append("\":");
    return held;
  }

  void enter_item(std::size_t index) override { json += index == 0 ? "" : ","; }
  void begin_object() override { json += '{'; }
  void end_object() override { json += '}'; }

  std::size_t begin_list(std::size_t held) override {
    json += '[';
    return held;
  }

  void end_list() override { json += ']'; }
  void scalar(std::string& text) override { append_string(json, text); }
  void scalar(bool& flag) override { json += flag ? "true" : "false"; }
  void scalar(Day& day) override { append_string(json, day.text()); }
  void whole(i64& number, i64 /*least*/, i64 /*most*/) override { append(json, number); }
};

}  // namespace

std::string write_json(const Described& message) {
  Writer writer;
  message.walk(writer);
  return std::move(writer.json);
}

std::string json_string(std::string_view text) {
  std::string json;
  append_string(json, text);
  return json;
}

}  // namespace tickade::api
