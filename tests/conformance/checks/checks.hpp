// What every game must do. A check that fails names the run and the first tick at which it went wrong.
#pragma once

#include <span>

#include "conformance/trials/trials.hpp"

namespace tickade::conformance {

// Facts and words are complete in every language, the hints fit, and the maps load. The others need this.
Result<> check_facts(const Game& game);
// Two interleaved runs agree, though only one is rendered, inspected and shown to the bot.
Result<> check_repeatable(const Game& game);
// Going back, playing wrong inputs and restoring leaves no trace.
Result<> check_rollback(const Game& game);
// A recorded run verifies; with a changed score, or cut short, it does not.
Result<> check_replays(const Game& game);
// Runs end, and the end is final.
Result<> check_ending(const Game& game);
Result<> check_seeds_matter(const Game& game);
// The bot keeps to the game's buttons and far outplays random input.
Result<> check_bot(const Game& game);
// In a versus game among bots, at every number of players, no slot wins clearly more than its share.
Result<> check_fairness(const Game& game);
Result<> check_no_allocation(const Game& game);
// Without colour, in Unicode and in ASCII, the avatar shows and different things look different.
Result<> check_legible(const Game& game);

struct Check {
  std::string_view name;
  Result<> (*run)(const Game&);
};

inline constexpr auto checks = std::to_array<Check>({
    {"facts", check_facts},
    {"repeatable", check_repeatable},
    {"rollback", check_rollback},
    {"replays", check_replays},
    {"ending", check_ending},
    {"seeds_matter", check_seeds_matter},
    {"bot", check_bot},
    {"fairness", check_fairness},
    {"no_allocation", check_no_allocation},
    {"legible", check_legible},
});

// words.txt has this phrase in every language, and it fits.
Result<> check_phrase(const Game& game, std::string_view key, i32 most_columns);
// No two maps of a game share a name, whichever versions they are for.
Result<> check_map_names(const Registry& games, std::string_view id);
// `theirs` is tick_hashes(game) from another build.
Result<> check_hashes(const Game& game, std::span<const u64> theirs);

}  // namespace tickade::conformance
