// The WebAssembly side of the comparison of samples, with the exports that in_wasm.js calls.
#include "sound/golden_audio/golden_audio.hpp"

namespace {
std::vector<tickade::u64> hashes;
}

[[clang::export_name("play")]] tickade::i32 play(tickade::i32 /*index*/) {
  hashes = tickade::test::golden_audio_hashes();
  return tickade::count_of(hashes);
}

[[clang::export_name("hashes")]] const tickade::u64* first_hash() { return hashes.data(); }
