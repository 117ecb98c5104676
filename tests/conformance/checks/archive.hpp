// The archive pins each released version of each game, in a folder ID-RULES. That holds facts.txt, with the
// defaults and limits that stored runs rely on, and three whole runs of each map as MAP.DRIVER.tkr.
#pragma once

#include <filesystem>
#include <vector>

#include "engine/game/game.hpp"

namespace tickade::conformance {

inline constexpr std::string_view archive_advice =
    "A released version never changes: see docs/versions.md. If tools/check-game has added to its folder by "
    "mistake, restore that with git. If these rules are not released yet, delete "
    "their "
    "folder in tests/archive. tools/check-game records what is missing.";

std::filesystem::path archive_folder(const Game& game, const std::filesystem::path& archive);
// The version's runs in that folder, and ID-RULES.tkr beside it if there is one.
std::vector<std::filesystem::path> archived_runs(const Game& game, const std::filesystem::path& archive);

// The version still has the archived defaults, legend and maps, and its ranges are no narrower.
Result<> check_archived_facts(const Game& game, const std::filesystem::path& archive);
// Every archived run gives the result that it states.
Result<> check_archived_runs(const Game& game, const std::filesystem::path& archive);
// Every fact is archived, and every map has runs that end, score and use every button.
Result<> check_archive_is_whole(const Game& game, const std::filesystem::path& archive);
// All three.
Result<> check_archive(const Game& game, const std::filesystem::path& archive);

// A version that has a successor gets no more maps. One that seems to has forgotten its `rules:` line.
Result<> check_no_new_maps(const Game& game, const std::filesystem::path& archive);

// Adds the facts and runs that the archive lacks, and changes nothing that it has. Gives the files written.
std::vector<std::filesystem::path> complete_archive(const Game& game, const std::filesystem::path& archive);

}  // namespace tickade::conformance
