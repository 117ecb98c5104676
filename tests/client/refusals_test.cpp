// Whatever the board refuses, the player reads why in their own language.
#include <filesystem>
#include <fstream>
#include <regex>
#include <set>
#include <sstream>

#include <gmock/gmock.h>

#include "client/visit.hpp"
#include "engine/base/content.hpp"

namespace tickade::test {
namespace {

using testing::HasSubstr;

// Of every file whose path under src starts so.
std::string source(std::string_view start) {
  const std::string root = TICKADE_SOURCE_DIR "/src/";
  std::ostringstream text;
  for (const auto& file : std::filesystem::recursive_directory_iterator(root)) {
    if (file.is_regular_file() && file.path().string().starts_with(concat(root, start)))
      text << std::ifstream(file.path()).rdbuf();
  }
  return text.str();
}

// The first group of each match.
void gather(std::set<std::string>& found, const std::string& text, const char* pattern) {
  const std::regex wanted(pattern);
  for (std::sregex_iterator match(text.begin(), text.end(), wanted), end; match != end; ++match)
    found.insert((*match)[1]);
}

TEST(Refusals, EveryCodeInTheSourcesHasAPhrase) {
  std::set<std::string> codes;
  for (const char* header : {"engine/protocol/api.hpp", "engine/netplay/messages.hpp"}) {
    const std::string text = source(header);
    const std::size_t start = text.find("namespace error {");
    gather(codes, text.substr(start, text.find("}  // namespace error") - start), R"re(= "(\w+)";)re");
  }
  for (const char* folder : {"board", "apps/server"})
    gather(codes, source(folder), R"re((?:failure|efusal)\(\s*\d{3},\s*"(\w+)")re");
  std::set<std::string> reasons;
  gather(reasons, source("board/players"), R"re(NameFault\{\s*"(\w+)")re");
  for (const std::string& reason : reasons) codes.insert("bad_name." + reason);
  ASSERT_THAT(codes,
              testing::IsSupersetOf({"banned", "room_full", "internal", "too_slow", "bad_name.empty"}));

  const Phrases phrases(content_files(), "text/");
  for (const std::string& code : codes) {
    for (const Language language : languages) EXPECT_TRUE(phrases.find("error." + code, language)) << code;
  }
}

TEST(Refusals, ABadNameIsExplainedInThePlayersLanguage) {
  World world;
  ASSERT_TRUE(world.handle({"POST", "/players", "", R"({"name": "Will"})"}).ok());
  Device device;
  Visit visit(world, device, {.locale = Language::es});
  visit.client().go("settings/account");
  visit.choose("Elegir un nombre");
  for (const auto& [name, why] : {std::pair{"", "un carácter visible"},
                                  {"Begoña de todos los Santos", "24 caracteres"},
                                  {"=1+1", "no puede empezar"},
                                  {"Wi11", "Se parece demasiado"}}) {
    visit.client().set_field(name);
    visit.choose("Continuar");
    EXPECT_THAT(visit.words(), HasSubstr(why));
  }
}

}  // namespace
}  // namespace tickade::test
