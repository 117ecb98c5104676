// FNV-1a: the same on every target, unlike std::hash. It detects accidents, not forgeries.
#pragma once

#include "engine/base/ints.hpp"

namespace tickade {

inline constexpr u64 empty_hash = 0xCBF29CE484222325U;

// Pass an earlier result as `hash` to continue it.
constexpr u64 hash_bytes(const auto& bytes, u64 hash = empty_hash) {
  for (const auto byte : bytes) hash = (hash ^ static_cast<u8>(byte)) * 0x100000001B3U;
  return hash;
}

}  // namespace tickade
