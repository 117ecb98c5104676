// Includes follow the arrows, and the engine and the games stay pure.
#include <algorithm>

#include <gmock/gmock.h>

#include "engine/base/text.hpp"
#include "support/source_files.hpp"

namespace tickade {
namespace {

// A folder may include itself and these. Each game is a folder of its own.
constexpr auto arrows = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"engine/base/", ""},
    {"engine/draw/", "engine/base/"},
    {"engine/game/", "engine/base/ engine/draw/"},
    {"engine/replay/", "engine/base/ engine/draw/ engine/game/"},
    {"engine/", "engine/base/ engine/draw/ engine/game/ engine/replay/ engine/protocol/"},
    {"games/", "engine/base/ engine/draw/ engine/game/"},
    {"client/", "engine/ client/"},
    {"board/", "engine/ board/"},
    {"apps/", "engine/ games/registry.hpp client/ board/ apps/"},
});

// <chrono> is here for its calendar; its clocks are among the impure words.
constexpr std::string_view pure_headers =
    "algorithm array bit cerrno charconv chrono compare concepts cstddef cstdint cstring deque functional "
    "initializer_list iterator limits map memory numeric optional ranges set span string string_view tuple "
    "type_traits utility variant vector nlohmann/json.hpp";
constexpr std::string_view impure_words =
    "float double long mutable thread_local volatile extern throw const_cast rand getenv printf system_clock "
    "steady_clock high_resolution_clock __DATE__ __TIME__";

bool is_among(std::string_view word, std::string_view list) {
  return std::ranges::count(words_of(list), word) > 0;
}

// The names and numbers in a line, without its comment and its strings.
std::vector<std::string> tokens_of(std::string_view line) {
  std::vector<std::string> tokens(1);
  bool quoted = false;
  for (std::size_t at = 0; at < line.size() && (quoted || line.substr(at, 2) != "//"); ++at) {
    const char c = line[at];
    const bool in_number = !tokens.back().empty() && is_digit(tokens.back().front());
    if (c == '"') quoted = !quoted;
    if (!quoted && (std::isalnum(static_cast<u8>(c)) != 0 || c == '_' || (c == '.' && in_number))) {
      tokens.back() += c;
    } else if (!tokens.back().empty()) {
      tokens.emplace_back();
    }
    if (c == '\\') ++at;
  }
  return tokens;
}

bool may_include(std::string_view path, std::string_view header) {
  if (header.starts_with(path.substr(0, path.find('/', path.find('/') + 1) + 1)) &&
      path != "games/registry.hpp" && std::ranges::count(path, '/') > 1) {
    return true;
  }
  const auto* rule =
      std::ranges::find_if(arrows, [&](const auto& arrow) { return path.starts_with(arrow.first); });
  return rule != arrows.end() && std::ranges::any_of(words_of(rule->second), [&](std::string_view start) {
           return header.starts_with(start);
         });
}

// A static, or a line at namespace scope, that declares something other than a constant or a function.
bool is_global_variable(std::string_view line) {
  const bool is_static = trim(line).starts_with("static ");
  const std::size_t end = line.find_first_of("=({;");
  if ((!is_static && is_space(line.front())) || end == std::string_view::npos || line[end] == '(')
    return false;
  const std::vector<std::string> tokens = tokens_of(line.substr(0, end));
  return words_of(line.substr(0, end)).size() > 1 &&
         std::ranges::none_of(tokens, [](const std::string& token) {
           return is_among(token,
                           "const constexpr using namespace struct class enum template concept operator");
         });
}

std::string impurity_in(std::string_view line) {
  // These name a float only to turn it away: a deleted overload, and the JSON parser's callback.
  for (const char* refusal : {"= delete;", "number_float(double /*"}) {
    if (line.find(refusal) != std::string_view::npos) return "";
  }
  for (const std::string& token : tokens_of(line)) {
    if (is_among(token, impure_words)) return "pure code has no " + token;
    const bool is_fraction =
        !token.empty() && is_digit(token.front()) && token.find('.') != std::string::npos;
    if (is_fraction && !token.ends_with("_fx")) return "pure code has no floats: write " + token + "_fx";
  }
  return !trim(line).starts_with("//") && is_global_variable(line)
             ? "pure code has no variable that outlives a call"
             : "";
}

// `path` is from src/.
std::vector<std::string> faults_in(std::string_view path, std::string_view text) {
  // A panic has to write its last words somewhere.
  const bool pure =
      (path.starts_with("engine/") || path.starts_with("games/") || path.starts_with("client/")) &&
      path != "engine/base/require.cpp";
  std::vector<std::string> faults;
  LineReader lines(text);
  bool in_raw_string = false;
  while (const auto line = lines.next()) {
    std::string fault;
    if (line->text.starts_with("#include ")) {
      const std::string_view header = line->text.substr(10, line->text.find_first_of("\">", 10) - 10);
      const bool allowed =
          line->text[9] == '"' ? may_include(path, header) : !pure || is_among(header, pure_headers);
      if (!allowed) fault = concat("may not include ", header);
    } else if (pure && !in_raw_string) {
      fault = impurity_in(line->text);
    }
    in_raw_string = (in_raw_string || line->text.find("R\"(") != std::string_view::npos) &&
                    line->text.find(")\"") == std::string_view::npos;
    if (!fault.empty()) faults.push_back(concat(path, ":", line->number, ": ", fault));
  }
  return faults;
}

TEST(Architecture, TheSourcesKeepToIt) {
  i32 files = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(source_path("src"))) {
    const std::filesystem::path& path = entry.path();
    if (!is_among(path.extension().string(), ".cpp .hpp") || path.filename() == "test.cpp") continue;
    EXPECT_THAT(faults_in(path.lexically_relative(source_path("src")).string(), read_source(path)),
                testing::IsEmpty());
    ++files;
  }
  EXPECT_GT(files, 50);
}

TEST(Architecture, AnIncludeAgainstTheArrowsIsCaught) {
  for (const auto& [path, header] : {std::pair{"engine/base/a.hpp", "engine/draw/canvas.hpp"},
                                     {"client/a.hpp", "games/registry.hpp"},
                                     {"games/snake/a.cpp", "games/snake-wrap/game.hpp"},
                                     {"games/snake/a.cpp", "client/client.hpp"},
                                     {"board/a.cpp", "games/registry.hpp"},
                                     {"board/store/a.cpp", "apps/cli/setup.hpp"},
                                     {"apps/cli/a.cpp", "games/snake/game.hpp"}}) {
    EXPECT_EQ(faults_in(path, concat("#include \"", header, "\"")).size(), 1) << path << " " << header;
  }
}

TEST(Architecture, ImpureCodeIsCaught) {
  for (const char* line :
       {"#include <cstdio>", "#include <random>", "  auto t = std::chrono::steady_clock::now();",
        "  double x = 1;", "  auto x = 0.5;", "  static i32 calls = 0;", "i32 calls;",
        "inline std::vector<i32> seen{};", "  mutable i32 cache;"}) {
    EXPECT_EQ(faults_in("games/toy/game.hpp", line).size(), 1) << line;
    EXPECT_THAT(faults_in("apps/cli/main.cpp", line), testing::IsEmpty());
  }
}

}  // namespace
}  // namespace tickade
