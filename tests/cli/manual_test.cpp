// The man page and the completions, in the programs that read them.
#include <gmock/gmock.h>

#include "support/process.hpp"

namespace tickade::test {
namespace {

TEST(Manual, TheManPageSetsWithNoWarningAndHasEveryCommand) {
  const TempHome home;
  const Finished set = run(home, "tickade manual man | groff -man -ww -Tascii -P-cbou");
  EXPECT_EQ(set.err, "");
  for (const char* words : {"tickade serve", "--listen HOST:PORT", "rename PLAYER NAME", "snake-wrap"})
    EXPECT_THAT(set.out, testing::HasSubstr(words));
}

TEST(Manual, BashCompletesCommandsGamesAndOptions) {
  const TempHome home;
  const auto offered = [&](const std::string& typed) {
    return run(home,
               "source <(tickade manual bash); COMP_WORDS=(tickade " + typed +
                   R"(); COMP_CWORD=$((${#COMP_WORDS[@]} - 1)))"
                   R"(; _tickade tickade "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}"; echo -n "${COMPREPLY[*]}")")
        .out;
  };
  EXPECT_EQ(offered("ser"), "serve");
  EXPECT_EQ(offered("play snake-w"), "snake-wrap");
  EXPECT_EQ(offered("play snake --see"), "--seed");
  EXPECT_EQ(offered("admin ren"), "rename");
  EXPECT_EQ(offered("list --lang e"), "en es");
  EXPECT_EQ(offered("verify ''"), "") << "so that Bash offers files";
}

}  // namespace
}  // namespace tickade::test
