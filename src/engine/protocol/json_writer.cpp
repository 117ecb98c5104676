// Written directly: the library's own writer builds a tree first, and aborts on text that is not UTF-8.
#include "engine/protocol/json_writer.hpp"

#include "engine/base/unicode.hpp"
#include "engine/protocol/json.hpp"

namespace tickade {
namespace {

void append_quoted(std::string& json, std::string_view text) {
  constexpr std::string_view hex = "0123456789abcdef";
  json += '"';
  while (!text.empty()) {
    const char32_t character = take_character(text);
    if (character == '"' || character == '\\') json += '\\';
    if (character == '\n') {
      json += "\\n";
    } else if (is_control(character)) {
      json += "\\u";
      for (i32 shift = 12; shift >= 0; shift -= 4) json += hex[(character >> shift) & 15U];
    } else {
      append_character(json, character);
    }
  }
  json += '"';
}

// It appends to one string, since rooms write a message for every press that they relay.
class MessageWriter final : public api::Fields {
 public:
  std::string json;

 private:
  bool enter(std::string_view name, bool held, api::Need /*need*/) override {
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
  void scalar(std::string& text) override { append_quoted(json, text); }
  void scalar(bool& flag) override { json += flag ? "true" : "false"; }
  void scalar(Day& day) override { append_quoted(json, day.text()); }
  void whole(i64& number, i64 /*least*/, i64 /*most*/) override { append(json, number); }
};

}  // namespace

Json::Json(std::string_view text) { append_quoted(text_, text); }

Json Json::verbatim(std::string text) {
  Json json;
  json.text_ = std::move(text);
  return json;
}

Json Json::object(std::initializer_list<std::pair<std::string_view, Json>> members) {
  Json json;
  json.text_ = "{}";
  for (const auto& [name, value] : members) json.add(name, value);
  return json;
}

Json Json::array(std::initializer_list<Json> items) {
  Json json;
  json.text_ = "[]";
  for (const Json& item : items) json.add(item);
  return json;
}

Json& Json::add(std::string_view name, const Json& value) {
  reopen('}');
  append_quoted(text_, name);
  text_.append(":").append(value.text_).append("}");
  return *this;
}

Json& Json::add(const Json& item) {
  reopen(']');
  text_.append(item.text_).append("]");
  return *this;
}

void Json::reopen(char closer) {
  require(text_.back() == closer, "members go in a JSON object, and items in an array");
  text_.pop_back();
  if (text_.size() > 1) text_ += ',';
}

Json api::write_json(const Described& message) {
  MessageWriter writer;
  message.walk(writer);
  return Json::verbatim(std::move(writer.json));
}

}  // namespace tickade
