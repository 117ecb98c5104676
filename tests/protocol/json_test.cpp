#include <gmock/gmock.h>

#include "engine/base/rng.hpp"
#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/protocol/api.hpp"

namespace tickade::api {
namespace {

using testing::HasSubstr;

template <class Message>
std::string fault_in(std::string_view json) {
  const auto message = from_json<Message>(json);
  return message ? "accepted" : message.error().cause;
}

TEST(Json, WritesFieldsInOrderAndLeavesOutEmptyOptionals) {
  EXPECT_EQ(to_json(Receipt{"playing", 60, -5, "ok", 2}),
            R"({"state":"playing","ticks":60,"score":-5,"timing":"ok","rank":2})");
  EXPECT_EQ(to_json(Start{.day = Day::parse("2026-12-25")}),
            R"({"day":"2026-12-25","front_end":"","device":""})");
}

TEST(Json, BuildsObjectsAndArraysOfAnyValues) {
  const std::vector<Entry> entries{{.name = "Ada"}, {.name = "}"}};
  Json json = Json::object({{"none", Json()}, {"flag", true}, {"empty", Json::object()}});
  json.add("numbers", Json::array({-1, 0xFFFFFFFF})).add("names", Json::array_of(entries, &Entry::name));
  EXPECT_EQ(json.text(),
            R"({"none":null,"flag":true,"empty":{},"numbers":[-1,4294967295],"names":["Ada","}"]})");
}

TEST(Json, NestedMessagesSurviveTheTrip) {
  const Entry entry{.rank = 3, .name = "さくら{", .score = 945, .run = i64{1} << 40, .finished = false};
  const std::string json = to_json(Standings{.day = {20000}, .entries = {entry, {}}, .you = entry});
  const auto read = from_json<Standings>(json);
  ASSERT_TRUE(read) << read.error().cause;
  ASSERT_EQ(read->entries.size(), 2);
  EXPECT_EQ(read->entries[0].name, "さくら{");
  EXPECT_EQ(read->you->run, i64{1} << 40);
  EXPECT_FALSE(read->you->finished);
  EXPECT_EQ(to_json(*read), json);
  EXPECT_EQ(from_json<Attempt>(to_json(Attempt{.seed = 0xFFFFFFFF}))->seed, 0xFFFFFFFF);
}

TEST(Json, EscapesWhatCouldActAndReplacesBadBytes) {
  EXPECT_EQ(Json("a\"b\\\n\x1b\u2028ñ\xff").text(), "\"a\\\"b\\\\\\n\\u001b\\u2028ñ\uFFFD\"");
  EXPECT_EQ(from_json<Naming>(R"({"name": "\ud83d\udc0d\u00f1"})")->name, "🐍ñ");
}

TEST(Json, AsksOnlyForWhatAClientMustSend) {
  for (const auto* body : {"", " \n", "{}", R"({"day": null, "later": [1.5, {"rules": "x"}]})"}) {
    const auto start = from_json<Start>(body);
    ASSERT_TRUE(start) << body;
    EXPECT_FALSE(start->day || start->rules);
  }
  EXPECT_EQ(fault_in<Piece>(R"({"from": 0, "inputs": ""})"), "accepted");
  EXPECT_EQ(fault_in<Piece>(R"({"inputs": ""})"), "from is missing");
  EXPECT_EQ(fault_in<Piece>(R"({"from": 0})"), "inputs is missing");
  EXPECT_EQ(fault_in<Naming>(""), "name is missing");
}

TEST(Json, NamesTheFieldThatHasTheWrongType) {
  EXPECT_EQ(fault_in<Naming>(R"({"name": 5})"), "name must be a string");
  EXPECT_EQ(fault_in<Naming>(R"({"name": "a", "bot": 1})"), "bot must be true or false");
  EXPECT_EQ(fault_in<Naming>("[]"), "the body must be an object");
  EXPECT_EQ(fault_in<Standings>(R"({"entries": {}})"), "entries must be an array");
  EXPECT_THAT(fault_in<Standings>(R"({"entries": [{"score": "9"}]})"),
              HasSubstr("entries.score must be a whole"));
  EXPECT_THAT(fault_in<Start>(R"({"day": "2026-02-30"})"), HasSubstr("day must be a date"));
  for (const auto* number : {"1.5", "2147483648", "-2147483649", "18446744073709551615", "1e40"}) {
    EXPECT_THAT(fault_in<Start>(concat("{\"rules\":", number, "}")), HasSubstr("rules must be a whole"))
        << number;
  }
}

TEST(Json, RefusesWhatIsNotJson) {
  for (const auto* text :
       {"{", "{} {}", "{'name': 'a'}", "{\"name\": \"\xff\"}", R"({"name": "\ud800"})", "1e999"}) {
    EXPECT_THAT(fault_in<Naming>(text), HasSubstr("not JSON")) << text;
  }
  EXPECT_THAT(fault_in<Start>(std::string("{}\0x", 4)), HasSubstr("zero byte"));
}

TEST(Json, RefusesDepthAndBulkBeforeSpendingMemory) {
  EXPECT_THAT(fault_in<Start>(std::string(1'000'000, '[')), HasSubstr("nested at most 16"));
  std::string zeros = "{\"x\":[0";
  while (zeros.size() < 1'000'000) zeros += ",0";
  EXPECT_THAT(fault_in<Start>(zeros + "]}"), HasSubstr("at most 100000 values"));
}

TEST(Json, WhatItAcceptsOfDamagedTextItWritesBackStably) {
  const std::string whole =
      to_json(Standings{.game = "snake", .entries = {{.name = "Begoña"}}, .you = Entry{}});
  Rng rng(1);
  i32 accepted = 0;
  for (i32 trial = 0; trial < 5000; ++trial) {
    std::string damaged = whole;
    const i32 at = rng.below(count_of(whole));
    damaged[at] = static_cast<char>(rng.below(256));
    const auto read = from_json<Standings>(damaged);
    if (!read) continue;
    ++accepted;
    const std::string written = to_json(*read);
    ASSERT_TRUE(is_utf8(written));
    ASSERT_EQ(to_json(*from_json<Standings>(written)), written);
  }
  EXPECT_GT(accepted, 100);
}

}  // namespace
}  // namespace tickade::api
