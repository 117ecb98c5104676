// The WebAssembly side of the comparison of hashes. tick_hashes.js runs it.
#include "conformance/trials/trials.hpp"
#include "games/registry.hpp"

namespace {
std::vector<tickade::u64> hashes;
}

// Plays the trials of the game at this place in the registry, and gives the number of hashes.
[[clang::export_name("play")]] tickade::i32 play(tickade::i32 index) {
  const tickade::Registry games = tickade::all_games();
  hashes = tickade::conformance::tick_hashes(games.begin()[index]);
  return tickade::count_of(hashes);
}

[[clang::export_name("hashes")]] const tickade::u64* first_hash() { return hashes.data(); }
