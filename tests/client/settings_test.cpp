#include <set>

#include <gmock/gmock.h>

#include "client/visit.hpp"
#include "engine/base/content.hpp"

namespace tickade::test {
namespace {

using testing::HasSubstr;

class Choices : public testing::Test {
 protected:
  Visit& open(std::string_view address, ClientOptions options = {},
              const FrontEnd& front_end = terminal::front_end) {
    visit.emplace(world, device, std::move(options), front_end);
    visit->client().go(address);
    visit->wait(0);
    return *visit;
  }

  World world;
  Device device;
  std::optional<Visit> visit;
};

TEST_F(Choices, LanguageComesFromTheFlagThenTheChoiceThenTheLocale) {
  EXPECT_THAT(open("settings", {.locale = Language::es}).words(), HasSubstr("Ajustes"));
  visit->choose("Idioma");
  EXPECT_THAT(open("settings", {.locale = Language::es}).words(), HasSubstr("設定"));
  EXPECT_THAT(open("settings", {.language = Language::en}).words(), HasSubstr("Settings"));
}

TEST_F(Choices, ATerminalIsSilentUntilAskedAndMuteIsRemembered) {
  EXPECT_EQ(open("settings").client().sound().effects_volume, 0);
  visit->choose("Sound");
  visit->choose("Effects volume", -1);
  EXPECT_EQ(open("").client().sound().effects_volume, 6);
  EXPECT_EQ(open("", {.muted = true}).client().sound().effects_volume, 0);

  open("settings", {}, web::front_end).choose("Sound");
  EXPECT_EQ(open("", {}, web::front_end).client().sound(), SoundState{});
}

TEST_F(Choices, AReboundKeyPlaysIsNamedInTheHintAndLeavesMenusAlone) {
  open("settings/keys").choose("Left");
  EXPECT_TRUE(visit->view().page->wants_key);
  visit->key("Enter");
  open("games/stars").key("Enter");
  visit->start_playing();
  EXPECT_THAT(visit->words(), HasSubstr("Enter → run"));
  visit->key("Enter", Key::Stroke::down);
  visit->wait(second / 10);
  visit->client().close();
  visit->wait(0);
  EXPECT_EQ(visit->last_replay().inputs.text(), "4*6");
}

TEST_F(Choices, TouchSettingsAreOfferedOnlyWithATouchScreenAndAreRemembered) {
  EXPECT_THAT(open("settings").words(), testing::Not(testing::ContainsRegex("Left-handed|Vibration")));
  const FrontEnd phone{.name = "web", .can = {.show_touch_controls = true, .vibrate = true}};
  open("settings", {}, phone).choose("Left-handed");
  visit->choose("Vibration");
  EXPECT_EQ(device.files["settings.txt"], "left_handed: on\nvibration: off\n");
  const Handling handling = open("", {}, phone).view().handling;
  EXPECT_TRUE(handling.left_handed);
  EXPECT_FALSE(handling.vibration);
}

TEST_F(Choices, ABadLineIsNamedTheRestIsUsedAndNothingIsLost) {
  device.files["settings.txt"] =
      "\xEF\xBB\xBF# mine\r\nLANGUAGE: ES \r\nmusic_volume: loud\r\nfrom_a_newer_version: 1";
  open("settings");
  EXPECT_EQ(visit->view().notice,
            "No se pudo leer settings.txt:3:15: music_volume must be from 0 to 10, not 'loud'");
  visit->choose("Menos movimiento");
  EXPECT_EQ(device.files["settings.txt"],
            "# mine\nLANGUAGE: ES\nmusic_volume: loud\nfrom_a_newer_version: 1\nreduced_motion: on\n");
}

TEST_F(Choices, AFileThatCannotBeReadIsNotWrittenOver) {
  const std::string binary("abc\0def", 7);
  device.files["settings.txt"] = binary;
  open("settings").choose("Reduced motion");
  EXPECT_THAT(visit->view().notice, HasSubstr("not a text file"));
  EXPECT_EQ(device.files["settings.txt"], binary);
}

TEST_F(Choices, AnAddressLeadsAsFarAsItMakesSenseAndBackGoesUp) {
  EXPECT_EQ(open("games/stars/play").view().address, "games/stars");
  visit->client().back();
  EXPECT_EQ(visit->view().address, "games");
  EXPECT_EQ(open("games/nothing").view().address, "games");
  EXPECT_EQ(open("//x/../").view().address, "");
}

std::set<std::string> blanks_in(std::string_view phrase) {
  std::set<std::string> names;
  for (const std::string_view part : split(phrase, '{')) {
    if (part.find('}') != std::string_view::npos) names.emplace(part.substr(0, part.find('}')));
  }
  return names;
}

TEST(Translations, EveryPhraseIsInEveryLanguageOnceWithTheSameBlanks) {
  const Phrases phrases(content_files(), "text/");
  std::set<std::pair<std::string_view, Language>> seen;
  for (const auto& [key, language, text] : phrases.all()) {
    EXPECT_TRUE(seen.emplace(key, language).second) << key << " is given twice";
    for (const Language other : languages) {
      const auto translation = phrases.find(key, other);
      ASSERT_TRUE(translation) << key << " lacks " << code_of(other);
      EXPECT_EQ(blanks_in(*translation), blanks_in(text)) << key;
    }
  }
}

// A missing phrase shows as its key, and an unfilled blank keeps its braces.
TEST_F(Choices, RandomKeysAndFaultsNeverCrashOrShowAMissingPhrase) {
  const std::array codes{"Enter",     "Enter",   "Escape",    "ArrowDown",
                         "ArrowDown", "ArrowUp", "ArrowLeft", "KeyX"};
  std::set<std::string> kinds;
  Rng rng(7);
  for (i32 round = 0; round < 25; ++round) {
    open("", {.language = Language::ja, .suggested_name = concat("Monkey ", round)}, web::front_end);
    for (i32 press = 0; press < 60; ++press) {
      device.offline = rng.one_in(10);
      visit->key(codes[rng.below(count_of(codes))]);
      const Micros pause = rng.one_in(8) ? 3 * second : 0;
      visit->wait(pause, second / 5);
      kinds.insert(visit->kind());
      if (visit->view().language != Language::ja) continue;
      ASSERT_THAT(visit->words(), testing::Not(testing::ContainsRegex("[{}]|[a-z]{4}[._][a-z]{4}")));
    }
    device = {.entropy = device.entropy};
  }
  EXPECT_THAT(kinds,
              testing::IsSupersetOf({"home", "briefing", "play", "pause", "board", "catalogue", "settings"}));
}

}  // namespace
}  // namespace tickade::test
