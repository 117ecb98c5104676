// The WebAssembly side of the comparisons with the native build. in_wasm.js runs it.
#include "conformance/trials/trials.hpp"
#include "engine/replay/replay.hpp"
#include "games/registry.hpp"

namespace {
std::vector<tickade::u64> hashes;
std::string replay;
}  // namespace

// Plays the trials of the version at this place in the registry, and gives the number of hashes.
[[clang::export_name("play")]] tickade::i32 play(tickade::i32 index) {
  const tickade::Registry games = tickade::all_games();
  hashes = tickade::conformance::tick_hashes(games.all_versions()[index]);
  return tickade::count_of(hashes);
}

[[clang::export_name("hashes")]] const tickade::u64* first_hash() { return hashes.data(); }

[[clang::export_name("replay")]] char* room_for_replay(tickade::i32 bytes) {
  replay.resize(bytes);
  return replay.data();
}

// Whether that replay gives the result that it states.
[[clang::export_name("verify")]] bool verify() {
  return bool{tickade::verify_replay(replay, tickade::all_games())};
}
