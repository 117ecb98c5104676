#include "engine/base/text.hpp"

#include <gmock/gmock.h>

#include "engine/base/phrases.hpp"
#include "engine/base/rng.hpp"
#include "engine/base/unicode.hpp"

namespace tickade {
namespace {

using namespace std::string_view_literals;

TEST(Text, ReadsNumbersStrictly) {
  EXPECT_EQ(parse_whole("-12"), -12);
  for (const char* text : {"", "-", "1.0", "1e3", " 1", "99999999999999999999"})
    EXPECT_FALSE(parse_whole(text)) << text;
  for (const char* text : {"0.5", "0,5", ".5", "+0.500"}) EXPECT_EQ(parse_decimal(text), 0.5_fx) << text;
  for (const char* text : {"", ".", "-.", "0.1234", "1.2.3", "1.-2", "3000000"})
    EXPECT_FALSE(parse_decimal(text)) << text;
}

TEST(Text, NumbersLinesAcrossBlankOnes) {
  LineReader lines("a\n \n Key :  b c \n");
  lines.next();
  const Entry entry = *parse_entry(*lines.next());
  EXPECT_EQ(concat(entry.key, "|", entry.value, "|", entry.line, ":", entry.column), "key|b c|3:9");
  EXPECT_FALSE(lines.next());
}

TEST(Text, QuotesNothingThatActsOnATerminal) {
  EXPECT_EQ(quote("\x1B[2J\u2028さ\xFF"), "'\\u001b[2J\\u2028さ\uFFFD'");
  EXPECT_EQ(quote(std::string(50, 'x')), "'" + std::string(40, 'x') + "...'");
}

TEST(Text, SuggestsOnlyWhatIsClose) {
  constexpr std::array choices{"snake"sv, "stars"sv};
  EXPECT_EQ(suggestion("Snaek", choices), "; did you mean 'snake'?");
  EXPECT_EQ(suggestion("chess", choices), "; choose from snake, stars");
}

TEST(Unicode, EveryCharacterSurvivesARoundTrip) {
  for (char32_t character = 0; character <= 0x10FFFF; character += character < 0x900 ? 1 : 257) {
    if (character >= 0xD800 && character <= 0xDFFF) continue;
    std::string text;
    append_character(text, character);
    std::string_view rest = text;
    ASSERT_EQ(take_character(rest), character);
    ASSERT_TRUE(rest.empty());
  }
}

TEST(Unicode, KnowsMalformedText) {
  EXPECT_TRUE(is_utf8("Begoña さくら \uFFFD 🐍"));
  for (const char* text : {"\x80", "\xC0\xAF", "\xE3\x81", "\xED\xA0\x80", "\xF4\x90\x80\x80"}) {
    EXPECT_FALSE(is_utf8(text));
    EXPECT_FALSE(is_utf8(concat("eleven long", text, " and eight more")));
  }
}

TEST(Unicode, DecodesOtherEncodings) {
  EXPECT_EQ(*decode_text("Bego\xF1"
                         "a\r\n"),
            "Begoña\n");
  EXPECT_EQ(*decode_text("\xFF\xFE\x55\x30\x3D\xD8\x0D\xDC"sv), "さ🐍");
  EXPECT_EQ(decode_text("ab\nc\0d"sv).error().in_file("f"),
            "f:2: this is not a text file: it holds a zero byte");
}

TEST(Unicode, AnyBytesDecodeToCleanTextOrAnError) {
  Rng rng(2);
  constexpr auto likely = "\xFF\xFE\xD8\xDC\xE3\x81\r\na\0"sv;
  for (i32 round = 0; round < 3000; ++round) {
    std::string bytes(rng.below(9), ' ');
    for (char& byte : bytes) byte = likely[rng.below(count_of(likely))];
    const auto text = decode_text(bytes);
    ASSERT_TRUE(!text || (is_utf8(*text) && text->find('\r') == std::string::npos));
  }
}

TEST(Translations, FallBackOnEnglishAndKeepBlanksAsText) {
  const std::array files{File{"words.txt", "# greeting\nhi.en: Hi, {name}: {n}\nhi.es: Hola, {name}"}};
  const Phrases phrases(files, "words");
  EXPECT_EQ(phrases.say("hi", Language::es, {{"name", "Ana"}}), "Hola, Ana");
  EXPECT_EQ(phrases.say("hi", Language::ja, {{"name", "{n}"}, {"n", "2"}}), "Hi, {n}: 2");
  EXPECT_EQ(language_of("ja_JP.UTF-8"), Language::ja);
  EXPECT_EQ(language_of("est"), std::nullopt);
}

}  // namespace
}  // namespace tickade
