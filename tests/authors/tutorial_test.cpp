// Each step of the tutorial does what its page says, and the page quotes the steps as they are.
#include <gmock/gmock.h>

#include "conformance/checks/checks.hpp"
#include "conformance/verdict.hpp"
#include "engine/game/adapter.hpp"
#include "support/source_files.hpp"

// NOLINTBEGIN(readability-identifier-naming): the steps all have one namespace
#define acorns loop
#include "examples/tutorial/acorns/game.hpp"
#undef acorns
#define acorns falling
#include "examples/tutorial/2-gravity.hpp"
#undef acorns
#define acorns collision
#include "examples/tutorial/3-collision.hpp"
#undef acorns
// NOLINTEND(readability-identifier-naming)
#include "examples/tutorial/4-levels.hpp"

namespace tickade {
namespace {

template <class Step>
class Lesson {
 public:
  explicit Lesson(std::string map = read_source("examples/tutorial/acorns/maps/1-autumn.txt"))
      : map_(std::move(map)) {}

  const Game& game() const { return game_; }
  Result<std::unique_ptr<Run>> start() const { return game_.start(game_.setup(1)); }

  Step after(Mask mask, i32 ticks) const {
    const auto run = *start();
    run->step(mask, ticks);
    return static_cast<RunOf<Step>&>(*run).game();
  }

 private:
  std::string words_ = read_source("examples/tutorial/acorns/words.txt");
  std::string map_;
  std::array<File, 2> files_{{{"words.txt", words_}, {"maps/1-autumn.txt", map_}}};
  Game game_ = make_game<Step>(files_);
};

std::string without_spaces(std::string text) {
  std::erase_if(text, is_space);
  return text;
}

TEST(Tutorial, TheBasketMovesThreeUnitsATickAndStopsAtTheEdge) {
  EXPECT_EQ(Lesson<loop::Acorns>().after(button::right, 10).basket.x, 102);
  EXPECT_EQ(Lesson<loop::Acorns>().after(button::right, 100).basket.right(), 160);
}

TEST(Tutorial, TheAcornFallsAsFarAsThePageSays) {
  const falling::Acorns game = Lesson<falling::Acorns>().after(button::none, 60);
  EXPECT_EQ(concat(game.acorn_speed, " ", game.acorn_y - status_height), "3 91.5");
}

TEST(Tutorial, TheBotCatchesWhatAnIdlePlayerDrops) {
  const auto run = *Lesson<collision::Acorns>().start();
  while (run->ticks() < 1000) run->step(run->bots());
  EXPECT_EQ(run->score(), 12);
  EXPECT_EQ(Lesson<collision::Acorns>().after(button::none, 3000).lives, 0);
}

TEST(Tutorial, TheMapSetsGravityOrIsRefused) {
  EXPECT_EQ(concat(Lesson<acorns::Acorns>("level: Moon 0 0.01").after(button::none, 60).acorn_speed), "0.6");
  EXPECT_EQ(Lesson<acorns::Acorns>("level: A 5 0.1\nlevel: B 5 0.2").start().error().line, 2);
}

TEST(Tutorial, TheFinishedGameConforms) {
  const Lesson<acorns::Acorns> lesson;
  for (const auto& check : conformance::checks)
    EXPECT_EQ(conformance::fault_of(check.run(lesson.game())), "") << check.name;
}

TEST(Tutorial, EverySnippetIsInItsStep) {
  const std::string page = read_source("docs/tutorial.md");
  std::size_t section = 0;
  i32 snippets = 0;
  for (const char* file : {"acorns/game.hpp", "2-gravity.hpp", "3-collision.hpp", "4-levels.hpp"}) {
    const std::string code = without_spaces(read_source(concat("examples/tutorial/", file)));
    section = page.find("\n## ", section + 1);
    const std::size_t end = page.find("\n## ", section + 1);
    for (std::size_t at = page.find("```cpp", section); at < end; at = page.find("```cpp", at), ++snippets) {
      at += std::string_view("```cpp").size();
      EXPECT_THAT(code, testing::HasSubstr(without_spaces(page.substr(at, page.find("```", at) - at))))
          << file;
    }
  }
  EXPECT_GE(snippets, 10);
}

}  // namespace
}  // namespace tickade
