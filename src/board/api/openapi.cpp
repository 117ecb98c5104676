// OpenAPI 3.0, written from the table of routes and the messages' own lists of fields.
#include <map>

#include "board/api/routes.hpp"
#include "engine/base/text.hpp"

namespace tickade::board {
namespace {

void add_item(std::string& list, std::string_view item) { list += concat(list.empty() ? "" : ",", item); }

class SchemaWriter final : public api::Fields {
 public:
  std::string json;

 private:
  bool enter(std::string_view name, bool /*held*/, api::Need need) override {
    json += concat(json.ends_with('{') ? "" : ",", api::json_string(name), ":");
    if (need == api::Need::required) add_item(required_.back(), api::json_string(name));
    return true;
  }

  void enter_item(std::size_t /*index*/) override {}

  void begin_object() override {
    json += R"({"type":"object","properties":{)";
    required_.emplace_back();
  }

  void end_object() override {
    json += required_.back().empty() ? "}}" : concat(R"(},"required":[)", required_.back(), "]}");
    required_.pop_back();
  }

  std::size_t begin_list(std::size_t /*held*/) override {
    json += R"({"type":"array","items":)";
    return 1;
  }

  void end_list() override { json += '}'; }
  void scalar(std::string& /*text*/) override { json += R"({"type":"string"})"; }
  void scalar(bool& /*flag*/) override { json += R"({"type":"boolean"})"; }
  void scalar(Day& /*day*/) override { json += R"({"type":"string","format":"date"})"; }

  void whole(i64& /*number*/, i64 /*least*/, i64 most) override {
    json += concat(R"({"type":"integer","format":"int)", std::in_range<i32>(most) ? 32 : 64, "\"}");
  }

  std::vector<std::string> required_;  // for each open object
};

std::string content(std::string_view type, std::string_view schema) {
  return concat(R"("content":{")", type, R"(":{"schema":)", schema, "}}");
}

std::string parameters_of(const Route& route) {
  std::string list;
  const auto add = [&](std::string_view name, std::string_view place) {
    add_item(list, concat(R"({"name":")", name, R"(","in":")", place, R"(","required":)",
                          place == "path" ? "true" : "false", R"(,"schema":{"type":")",
                          name == "day" || name == "list" ? "string" : "integer", "\"}}"));
  };
  if (const std::size_t brace = route.path.find('{'); brace != std::string_view::npos) {
    add(route.path.substr(brace + 1, route.path.size() - brace - 2), "path");
  }
  for (const std::string_view name : words_of(route.parameters)) add(name, "query");
  return list;
}

std::string_view security_of(Access access) {
  if (access == Access::newcomer) return "[]";
  return access == Access::anyone ? R"([{},{"token":[]}])" : R"([{"token":[]}])";
}

std::string operation_of(const Route& route) {
  const Handler& handler = route.handler;
  std::string json =
      concat("\"", lower(route.method), R"(":{"summary":)", api::json_string(route.summary),
             R"(,"security":)", security_of(route.access), R"(,"parameters":[)", parameters_of(route), "]");
  if (handler.takes) json += concat(R"(,"requestBody":{)", content("application/json", handler.takes()), "}");

  std::string success = R"("description":"Done")";
  if (handler.gives) {
    add_item(success, content("application/json", handler.gives()));
  } else if (route.status != 204) {
    add_item(success, content("text/plain", R"({"type":"string"})"));
  }
  return json + concat(R"(,"responses":{")", route.status == 201 ? "2XX" : concat(route.status), R"(":{)",
                       success, R"(},"default":{"$ref":"#/components/responses/Failure"}}})");
}

}  // namespace

std::string schema_of(const api::Described& message) {
  SchemaWriter writer;
  message.walk(writer);
  return std::move(writer.json);
}

std::string openapi() {
  std::map<std::string_view, std::string> operations;
  for (const Route& route : routes()) add_item(operations[route.path], operation_of(route));
  std::string paths;
  for (const auto& [path, list] : operations) add_item(paths, concat("\"", path, "\":{", list, "}"));
  api::Failure failure;
  // The server's address is relative, so that it holds under a path prefix.
  return concat(
      R"({"openapi":"3.0.3","info":{"title":"Tickade board","version":"1"},"servers":[{"url":"."}],)",
      R"("paths":{)", paths,
      R"(},"components":{"securitySchemes":{"token":{"type":"http","scheme":"bearer"}},)",
      R"("responses":{"Failure":{"description":"Refused",)",
      content("application/json", schema_of(api::Described(failure))), "}}}}");
}

}  // namespace tickade::board
