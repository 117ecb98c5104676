// A message lists its fields once, in `describe`. Reading, writing and the OpenAPI schema all walk that list.
#pragma once

#include <concepts>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/base/date.hpp"
#include "engine/base/result.hpp"
#include "engine/protocol/json_writer.hpp"

namespace tickade::api {

enum class Need : u8 { optional, required };

class Fields {
 public:
  virtual ~Fields() = default;

  template <class T>
  void operator()(std::string_view name, T& value, Need need = Need::optional) {
    if (!enter(name, true, need)) return;
    visit(value);
    leave();
  }

  template <class T>
  void operator()(std::string_view name, std::optional<T>& value) {
    if (!enter(name, value.has_value(), Need::optional)) return;
    if (!value) value = T{};
    visit(*value);
    leave();
  }

  template <class T>
  void visit(T& value) {
    if constexpr (std::same_as<T, std::string> || std::same_as<T, bool> || std::same_as<T, Day>) {
      scalar(value);
    } else if constexpr (std::integral<T>) {
      i64 wide = value;
      whole(wide, std::numeric_limits<T>::min(), std::numeric_limits<T>::max());
      value = static_cast<T>(wide);
    } else {
      begin_object();
      describe(*this, value);
      end_object();
    }
  }

  template <class T>
  void visit(std::vector<T>& items) {
    items.resize(begin_list(items.size()));
    for (std::size_t index = 0; index < items.size(); ++index) {
      enter_item(index);
      visit(items[index]);
      leave();
    }
    end_list();
  }

 private:
  // Whether to visit the field. `held` is false for an optional that is empty.
  virtual bool enter(std::string_view name, bool held, Need need) = 0;
  virtual void enter_item(std::size_t index) = 0;
  virtual void leave() {}

  virtual void begin_object() = 0;
  virtual void end_object() {}
  // How many items to visit, given how many are held.
  virtual std::size_t begin_list(std::size_t held) = 0;
  virtual void end_list() {}

  virtual void scalar(std::string& text) = 0;
  virtual void scalar(bool& flag) = 0;
  virtual void scalar(Day& day) = 0;
  virtual void whole(i64& number, i64 least, i64 most) = 0;
};

// Refers to a message of any type, so that the reader and the writer are compiled once.
class Described {
 public:
  template <class Message>
  explicit Described(Message& message)
      : message_(&message),
        walk_([](Fields& fields, void* any) { fields.visit(*static_cast<Message*>(any)); }) {}

  void walk(Fields& fields) const { walk_(fields, message_); }

 private:
  void* message_;
  void (*walk_)(Fields&, void*);
};

Json write_json(const Described& message);
Result<> read_json(std::string_view json, const Described& message);

}  // namespace tickade::api
