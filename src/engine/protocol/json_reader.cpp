// The library only reports what it reads. Its own tree aborts on a wrong type and has no limit on its size.
#include <algorithm>
#include <cerrno>  // before the library, which forgets it

#include <nlohmann/json.hpp>

#include "engine/base/text.hpp"
#include "engine/protocol/json.hpp"

namespace tickade::api {
namespace {

constexpr std::size_t deepest = 16;
constexpr i32 most_values = 100'000;

struct Value {
  enum Type : u8 { null, flag, whole, other_number, string, list, object };

  Type type = null;
  i64 number = 0;
  std::string text;
  std::string key;
  std::vector<Value> items;
};

// The members are those of nlohmann's SAX interface.
class TreeBuilder {
 public:
  Value top;  // its one item is the document
  std::string fault;

  bool null() { return add(Value::null); }
  bool boolean(bool flag) { return add(Value::flag, flag ? 1 : 0); }
  bool number_integer(i64 number) { return add(Value::whole, number); }
  bool number_float(double /*number*/, const std::string& /*text*/) { return add(Value::other_number); }
  bool string(std::string& text) { return add(Value::string, 0, std::move(text)); }
  bool binary(const auto& /*bytes*/) { return false; }
  bool start_object(std::size_t /*size*/) { return open(Value::object); }
  bool start_array(std::size_t /*size*/) { return open(Value::list); }
  bool end_object() { return end_array(); }

  bool number_unsigned(u64 number) {
    return std::in_range<i64>(number) ? add(Value::whole, static_cast<i64>(number))
                                      : add(Value::other_number);
  }

  bool key(std::string& key) {
    key_ = std::move(key);
    return true;
  }

  bool end_array() {
    open_.pop_back();
    return true;
  }

  bool parse_error(std::size_t at, const std::string& /*token*/, const auto& /*error*/) {
    return refuse(concat("this is not JSON in UTF-8: it goes wrong at byte ", at));
  }

 private:
  bool refuse(std::string cause) {
    fault = std::move(cause);
    return false;
  }

  bool add(Value::Type type, i64 number = 0, std::string text = {}) {
    if (++values_ > most_values) return refuse(concat("JSON may hold at most ", most_values, " values"));
    open_.back()->items.push_back({type, number, std::move(text), std::exchange(key_, {})});
    return true;
  }

  bool open(Value::Type type) {
    if (open_.size() > deepest) return refuse(concat("JSON may be nested at most ", deepest, " deep"));
    if (!add(type)) return false;
    open_.push_back(&open_.back()->items.back());
    return true;
  }

  std::vector<Value*> open_{&top};
  std::string key_;
  i32 values_ = 0;
};

class Reader final : public Fields {
 public:
  explicit Reader(Value& document) : path_{&document} {}

  std::string fault;  // the first

 private:
  Value& here() { return *path_.back(); }

  // "entries.score"
  std::string place() const {
    std::string names;
    for (const Value* value : path_)
      names += concat(names.empty() || value->key.empty() ? "" : ".", value->key);
    return names;
  }

  bool expect(bool holds, std::string_view wanted) {
    if (!holds && fault.empty())
      fault = concat(path_.size() == 1 ? "the body" : place(), " must be ", wanted);
    return holds;
  }

  bool enter(std::string_view name, bool /*held*/, Need need) override {
    const auto field = std::ranges::find(here().items, name, &Value::key);
    if (field == here().items.end() || field->type == Value::null) {
      if (need == Need::required && fault.empty()) fault = concat(name, " is missing");
      return false;
    }
    path_.push_back(&*field);
    return true;
  }

  void enter_item(std::size_t index) override { path_.push_back(&here().items[index]); }
  void leave() override { path_.pop_back(); }
  void begin_object() override { expect(here().type == Value::object, "an object"); }

  std::size_t begin_list(std::size_t /*held*/) override {
    return expect(here().type == Value::list, "an array") ? here().items.size() : 0;
  }

  void scalar(std::string& text) override {
    if (expect(here().type == Value::string, "a string")) text = std::move(here().text);
  }

  void scalar(bool& flag) override {
    if (expect(here().type == Value::flag, "true or false")) flag = here().number != 0;
  }

  void scalar(Day& day) override {
    const auto parsed = Day::parse(here().text);
    if (expect(parsed.has_value(), "a date such as \"2026-12-25\"")) day = *parsed;
  }

  void whole(i64& number, i64 least, i64 most) override {
    if (here().type == Value::whole && here().number >= least && here().number <= most) {
      number = here().number;
    } else {
      expect(false, concat("a whole number from ", least, " to ", most));
    }
  }

  std::vector<Value*> path_;
};

}  // namespace

Result<> read_json(std::string_view json, const Described& message) {
  if (trim(json).empty()) json = "{}";
  // The library would take one for the end of the text.
  if (json.find('\0') != std::string_view::npos) return Error{"this is not JSON: it holds a zero byte"};

  TreeBuilder tree;
  if (!nlohmann::json::sax_parse(json.begin(), json.end(), &tree)) return Error{tree.fault};
  Reader reader(tree.top.items.front());
  message.walk(reader);
  if (!reader.fault.empty()) return Error{reader.fault};
  return Done{};
}

}  // namespace tickade::api
