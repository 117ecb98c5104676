#include "apps/web/module/messages.hpp"

#include "engine/base/overloaded.hpp"
#include "engine/base/text.hpp"
#include "engine/protocol/json.hpp"

namespace tickade::web {
namespace {

using api::json_string;

struct Member {
  std::string_view name;
  std::string json;
};

std::string object(std::initializer_list<Member> members) {
  std::string json = "{";
  for (const Member& member : members)
    json += concat(json.size() > 1 ? ",\"" : "\"", member.name, "\":", member.json);
  return json + "}";
}

std::string array(const auto& items, auto write) {
  std::string json = "[";
  for (const auto& item : items) json += (json.size() > 1 ? "," : "") + write(item);
  return json + "]";
}

std::string flag(bool value) { return value ? "true" : "false"; }

std::string paragraph_json(const Page::Paragraph& paragraph) {
  constexpr auto tones = std::to_array<std::string_view>({"plain", "strong", "quiet", "warning"});
  return object({{"text", json_string(paragraph.text)},
                 {"tone", json_string(tones[static_cast<i32>(paragraph.tone)])}});
}

std::string fact_json(const Page::Fact& fact) {
  return object({{"label", json_string(fact.label)}, {"value", json_string(fact.value)}});
}

std::string column_json(const Page::Column& column) {
  return object({{"heading", json_string(column.heading)}, {"numeric", flag(column.numeric)}});
}

std::string row_json(const Page::Row& row) {
  return object({{"cells", array(row.cells, json_string)}, {"own", flag(row.own)}});
}

std::string button_json(const Page::Button& button) {
  return object({{"label", json_string(button.label)},
                 {"value", json_string(button.value)},
                 {"address", json_string(button.address)},
                 {"game", json_string(button.game)},
                 {"adjustable", flag(button.adjustable)},
                 {"enabled", flag(button.enabled)}});
}

std::string page_json(const Page& page) {
  return object({{"kind", json_string(page.kind)},
                 {"heading", json_string(page.heading)},
                 {"title", json_string(page.title)},
                 {"paragraphs", array(page.paragraphs, paragraph_json)},
                 {"facts", array(page.facts, fact_json)},
                 {"columns", array(page.columns, column_json)},
                 {"rows", array(page.rows, row_json)},
                 {"field", page.field ? fact_json({page.field->label, page.field->text}) : "null"},
                 {"buttons", array(page.buttons, button_json)},
                 {"focus", concat(page.focus)},
                 {"footer", json_string(page.footer)},
                 {"back", json_string(page.back)},
                 {"wantsKey", flag(page.wants_key)}});
}

std::string stage_json(const Stage& stage) {
  return object({{"title", json_string(stage.title)},
                 {"hints", array(stage.hints, json_string)},
                 {"banner", json_string(stage.banner)},
                 {"table", array(stage.table, row_json)},
                 {"taps", concat(stage.controls.taps)},
                 {"held", concat(stage.controls.held)}});
}

std::string request_json(const Request& request) {
  const auto write = [&](std::string_view kind, std::string_view name, std::string_view text,
                         std::string_view token = "") {
    return object({{"id", concat(request.id)},
                   {"kind", json_string(kind)},
                   {"name", json_string(name)},
                   {"text", json_string(text)},
                   {"token", json_string(token)}});
  };
  return std::visit(
      Overloaded{
          [&](const request::Load& load) { return write("load", load.name, ""); },
          [&](const request::Save& save) { return write("save", save.name, save.text); },
          [&](const request::Record& record) { return write("record", record.game, record.text); },
          [&](const request::Download& file) { return write("download", file.name, file.text); },
          [&](const request::Copy& copy) { return write("copy", "", copy.text); },
          [&](const request::PickFile&) { return write("pick", "", ""); },
          [&](const netplay::SocketJob& job) {
            return write(std::to_array({"dial", "say", "hangUp"})[static_cast<i32>(job.kind)], "", job.text);
          },
          [&](const api::Request& call) { return write(call.method, call.path, call.body, call.token); }},
      request.what);
}

}  // namespace

std::string to_json(const View& view) {
  return object({{"page", view.page ? page_json(*view.page) : "null"},
                 {"stage", stage_json(view.stage)},
                 {"notice", json_string(view.notice)},
                 {"address", json_string(view.address)},
                 {"language", json_string(code_of(view.language))},
                 {"outdated", flag(view.outdated)}});
}

std::string to_json(std::span<const Request> requests) { return array(requests, request_json); }

}  // namespace tickade::web
