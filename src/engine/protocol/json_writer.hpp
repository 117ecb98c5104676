// JSON, written as it is built:
//
//   Json::object({{"game", "snake"}, {"scores", Json::array({12, 40})}}).add("won", true).text()
#pragma once

#include <concepts>
#include <functional>
#include <initializer_list>
#include <string>
#include <string_view>
#include <utility>

#include "engine/base/text.hpp"

namespace tickade {

// It holds only its text, with no spaces, and with members in the order in which they were added.
class Json {
 public:
  Json() : text_("null") {}
  Json(std::integral auto value) {
    if constexpr (std::same_as<decltype(value), bool>) {
      text_ = value ? "true" : "false";
    } else {
      append(text_, value);
    }
  }
  // Controls are escaped, and bytes that are not UTF-8 become the replacement character.
  Json(std::string_view text);
  Json(const std::string& text) : Json(std::string_view(text)) {}
  Json(const char* text) : Json(std::string_view(text)) {}

  // Of text that is JSON already.
  static Json verbatim(std::string text);
  static Json object(std::initializer_list<std::pair<std::string_view, Json>> members = {});
  static Json array(std::initializer_list<Json> items = {});

  // Each of the items, as `convert` gives it. That may be a pointer to a member.
  template <class Convert = std::identity>
  static Json array_of(const auto& items, Convert convert = {}) {
    Json list = array();
    for (const auto& item : items) list.add(std::invoke(convert, item));
    return list;
  }

  // To an object.
  Json& add(std::string_view name, const Json& value);
  // To an array.
  Json& add(const Json& item);

  const std::string& text() const& { return text_; }
  std::string text() && { return std::move(text_); }

 private:
  // Replaces the closing bracket by what goes before one more element.
  void reopen(char closer);

  std::string text_;
};

}  // namespace tickade
