#include "board/fixture.hpp"

namespace tickade::board {
namespace {

using HostFiles = BoardTest;

constexpr std::string_view yard = "......\n...p..\n......\n......\n";

std::string from_notepad(std::string_view ascii) {
  std::string bytes = "\xff\xfe";
  for (const char letter : ascii)
    bytes += letter == '\n' ? std::string("\r\0\n\0", 4) : std::string{letter, '\0'};
  return bytes;
}

TEST_F(HostFiles, AreReadHoweverTheyWereSaved) {
  options.songs = {"march", "waltz"};
  write("tickade.toml",
        from_notepad("NAME = \"4B\"  \n\nTimezone = 'europe/madrid'\nJoin = \"INVITE\"\ntries = 2"));
  write("schedule.txt", from_notepad("# March\n\n2026-03-02  SNAKE\tBack-Yard WALTZ 2  # easy"));
  write("maps/Back Yard.TXT", from_notepad(yard));
  write("maps/.DS_Store", std::string(3, '\0'));
  const api::Today day = today();
  EXPECT_EQ(concat(day.board, " ", day.game, " ", day.map, " ", day.song, " ", day.param, " ", day.tries),
            "4B snake back-yard waltz 2 2");
  EXPECT_EQ(day.map_text, yard);
  EXPECT_EQ(day.closes_at, "2026-03-02T23:00:00Z");
  EXPECT_TRUE(day.invite_only);
}

TEST_F(HostFiles, ABadSettingStopsTheStartAndNamesItsLine) {
  for (const auto& [line, cause] : std::initializer_list<std::pair<std::string_view, std::string_view>>{
           {"tires = 2", "did you mean 'tries'?"},
           {"tries = 0", "from 1 to 100"},
           {"tries = '2'", "whole number"},
           {"join = invite", "a line reads key = \"text\""},
           {"join = 'closed'", R"(join must be "open" or "invite")"},
           {"timing = false", R"(timing must be "off" or "checked")"},
           {"timezone = 'Europe/Madird'", "did you mean 'Europe/Madrid'?"},
           {R"(name = "a\u001b[2J")", "one line of text"},
           {"rest_days = ['someday']", "rest_days must be a list"},
           {"rest_days = ['2026-05-02..2026-05-01']", "rest_days must be a list"},
           {"proxies = ['localhost']", "list of addresses"},
           {"[board]", "unknown setting 'board'"}}) {
    write("tickade.toml", concat("# Ours\n\n", line, "\n"));
    EXPECT_THAT(cause_of(open()), AllOf(HasSubstr("tickade.toml:3:"), HasSubstr(std::string(cause))));
  }
  EXPECT_FALSE(std::filesystem::exists(folder / database_file));
}

TEST_F(HostFiles, ABadScheduleLineStopsTheStartAndIsNamed) {
  write("maps/broken.txt", "....\n.p.?\n....\n....\n");
  for (const auto& [line, cause] : std::initializer_list<std::pair<std::string_view, std::string_view>>{
           {"2026-03-03", "expected DATE GAME"},
           {"03/03/2026 snake", "expected a date"},
           {"2026-03-02 snake", "2026-03-02 is given twice"},
           {"2026-03-03 snaek", "did you mean 'snake'?"},
           {"2026-03-03 snake medow", "did you mean 'meadow'?"},
           {"2026-03-03 snake - polka", "unknown song 'polka'"},
           {"2026-03-03 snake - - 13", "param must be from 0 to 12"},
           {"2026-03-03 snake broken", "broken.txt:2:4:"}}) {
    write("schedule.txt", concat("2026-03-02 snake\n", line, "\n"));
    EXPECT_THAT(cause_of(open()), AllOf(HasSubstr("schedule.txt:2: "), HasSubstr(std::string(cause))));
  }
}

TEST_F(HostFiles, MapsInAGamesFolderJoinItsRotationAndAreChecked) {
  games = Registry({*all_games().find("snake")});
  write("schedule.txt", "");
  write("maps/snake/yard.txt", yard);
  std::vector<std::string> maps;
  for (; maps.size() <= games.find("snake")->maps().size(); now += 24h) maps.push_back(today().map);
  EXPECT_THAT(maps, testing::Contains("yard"));

  write("maps/snake/yard.txt", "....\n.p.?\n....\n....\n");
  EXPECT_THAT(cause_of(open()), HasSubstr("snake/yard.txt:2:4:"));
  write("maps/snake/yard.txt", std::string(70'000, '.'));
  EXPECT_THAT(cause_of(open()), HasSubstr("yard.txt: this file may be at most 64 KiB"));
  std::filesystem::rename(folder / "maps/snake", folder / "maps/snakes");
  EXPECT_THAT(cause_of(open()), HasSubstr("maps/snakes: unknown game"));
}

TEST_F(HostFiles, AHostsSongIsCheckedAndTravelsWithTheDay) {
  options.check_song = [](std::string_view text) -> Result<> {
    if (text.starts_with("tempo")) return Done{};
    return Error{"no tempo", 1};
  };
  write("music/anthem.txt", "tempo: 120\n");
  EXPECT_EQ(today().song, "anthem");
  EXPECT_EQ(start(join("Ada")).song_text, "tempo: 120\n");
  write("music/anthem.txt", "la la\n");
  EXPECT_THAT(cause_of(open()), HasSubstr("anthem.txt:1: no tempo"));
}

}  // namespace
}  // namespace tickade::board
