#include "engine/base/map.hpp"

#include <gmock/gmock.h>

#include "engine/base/limits.hpp"
#include "engine/base/unicode.hpp"
#include "support/saved_forms.hpp"

namespace tickade {
namespace {

using testing::StartsWith;

constexpr auto maze_settings = std::to_array<Setting>(
    {{"lives", Setting::whole, 3, 1, 9, "lives"}, {"gravity", Setting::decimal, 0.15_fx, 0, 5, "gravity"}});
constexpr auto maze_tables = std::to_array<TableFormat>(
    {{.key = "level", .columns = maze_settings, .most_rows = 2, .standard = "Easy 1 1"}});
constexpr auto maze_legend = std::to_array<Symbol>({{'.', "floor"}, {'x', "wall"}, {'p', "start"}});
constexpr MapFormat maze{maze_settings, maze_tables, maze_legend, {2, 1}, {8, 4}, 2};

// All that was read, or the error.
std::string read_maze(std::string_view bytes, const MapFormat& format = maze) {
  const auto map = parse_map(*decode_text(bytes), format);
  if (!map) return map.error().in_file("m");
  std::string text = concat(map->whole("lives"), " ", map->decimal("gravity"));
  for (const TableRow& row : map->rows("level"))
    text += concat(" [", lower(row.name), " ", row.decimal("gravity"), "]");
  for (const MapGrid& grid : map->grids) text += concat(" ", grid.size.width, ":", grid.cells);
  return text;
}

TEST(MapFile, SettingsHaveDefaultsAndTheLastValueWins) {
  EXPECT_EQ(read_maze("xp"), "3 0.15 [easy 1] 2:xp");
  EXPECT_EQ(read_maze("lives: 2\nxp\nlives:5 # more\ngravity: 0,125"), "5 0.125 [easy 1] 2:xp");
  EXPECT_EQ(read_maze("lives:\t4\t# a tab before the comment\nxp"), "4 0.15 [easy 1] 2:xp");
}

TEST(MapFile, EachLineOfATableIsARow) {
  EXPECT_EQ(read_maze("level: Light rain 1 1,4\nlevel: Storm 2 2\nxp"),
            "3 0.15 [light rain 1.4] [storm 2] 2:xp");
  EXPECT_EQ(read_maze("level: 1 2\nxp"), "m:1:8: a level line needs: name, lives, gravity");
  EXPECT_THAT(read_maze("level: A 1 7\nxp"), StartsWith("m:1:12: gravity must be"));
  EXPECT_THAT(read_maze("level: A 1 1\nlevel: B 1 1\nlevel: C 1 1"),
              StartsWith("m:3:1: a map may have at most 2"));
}

TEST(MapFile, ShortRowsAreFilledAndDashesSeparateGrids) {
  EXPECT_EQ(read_maze("x x   \n\n p\n---\nxx\n---"), "3 0.15 [easy 1] 3:x.x.p. 2:xx");
  EXPECT_THAT(read_maze("xx\n---\nxx\n---\nxx"), StartsWith("m:5:1: too many grids"));
}

TEST(MapFile, ReadsTheSameHoweverItWasSaved) {
  const std::string text = "# A maze: small\nlives: 4\nlevel: Storm 2 2.5\nxxx\n p\n---\nx.\n";
  for (const std::string& form : saved_forms(text))
    EXPECT_EQ(read_maze(form), "4 0.15 [storm 2.5] 3:xxx.p. 2:x.");
}

TEST(MapFile, AnErrorHasItsLineColumnAndCause) {
  EXPECT_EQ(read_maze("xp\nlifes: 2"), "m:2:1: unknown setting 'lifes'; did you mean 'lives'?");
  EXPECT_EQ(read_maze("lives:  10"), "m:1:9: lives must be a whole number from 1 to 9, not '10'");
  EXPECT_THAT(read_maze("lives: 1.5"), StartsWith("m:1:8: lives must be a whole number"));
  EXPECT_THAT(read_maze("gravity: 0.1234"),
              StartsWith("m:1:10: gravity must be a number with up to three places"));
  EXPECT_EQ(read_maze("xx\nxé"),
            "m:2:2: unknown character 'é'; draw with '.' (floor), 'x' (wall), 'p' (start)");
  EXPECT_THAT(read_maze("xxxxxxxxx"), StartsWith("m:1:9: this row is too wide"));
  EXPECT_THAT(read_maze("xx\nxx\nxx\nxx\nxx"), StartsWith("m:5:1: the grid is too high"));
  EXPECT_THAT(read_maze("x"), StartsWith("m:1:1: the grid is 1x1"));
  EXPECT_THAT(read_maze(""), StartsWith("m:1: the map has no grid"));
  EXPECT_THAT(read_maze("xx", {.settings = maze_settings}), StartsWith("m:1:1: expected 'key: value'"));
  EXPECT_EQ(read_maze(std::string(limits::map_bytes + 1, '#')), "m: a map may be at most 64 KiB");
}

TEST(MapFile, WallsDrawnWithTheCommentSignAreExplained) {
  for (const char* text : {"####\n#p.#\n####", "####\n.p..\n####", "xxxx\nxp#x", "xxxx\n#p.x\nxxxx",
                           "xxxx\n#..#\nxp.x", "xxxx\n##\nxp.x", "####\n\n.p..\n\n....", "#...\n.p.."}) {
    for (const std::string& form : saved_forms(text)) {
      EXPECT_THAT(read_maze(form), testing::HasSubstr("'#' starts a comment")) << text;
    }
  }
}

TEST(MapFile, OrdinaryCommentsAreNotTakenForWalls) {
  for (const char* text :
       {"##########\n# Maze\n##########\nxp.x", "#\nxp.x", "# one\nxp.x\n# two", "####\nlives: 3\nxp.x"}) {
    EXPECT_EQ(read_maze(text), "3 0.15 [easy 1] 4:xp.x") << text;
  }
}

}  // namespace
}  // namespace tickade
