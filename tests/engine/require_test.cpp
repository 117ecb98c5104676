// A programming error says what failed, and where.
#include <gtest/gtest.h>

#include "engine/base/containers.hpp"
#include "engine/base/map.hpp"
#include "engine/base/phrases.hpp"
#include "engine/base/text.hpp"

namespace tickade {
namespace {

TEST(Require, NamesTheCallersLine) {
  EXPECT_DEATH(require(false, "no lives"), concat("^tests/engine/require_test.cpp:", __LINE__, ": no lives"));
}

TEST(Require, SaysWhichContainerIsMisused) {
  List<i32, 1> list;
  EXPECT_DEATH(list[0] = 1, "containers.hpp:[0-9]+: an index is outside its List");
}

TEST(Require, NamesAMistypedSetting) {
  constexpr auto settings = std::to_array<Setting>({{"speed", Setting::whole, 1, 1, 9, "how fast"}});
  EXPECT_DEATH(Values(settings).whole("sped"),
               "require_test.cpp:[0-9]+: the game reads the setting 'sped', which it does not declare; did "
               "you mean 'speed'");
}

TEST(Require, NamesTheLineOfABadTranslation) {
  constexpr auto files = std::to_array<File>({{"words.txt", "title.en: Toy\ntitle: Juguete"}});
  EXPECT_DEATH(Phrases(files, "words.txt").all(), "words.txt:2: expected KEY.LANGUAGE: TEXT");
}

}  // namespace
}  // namespace tickade
