// Tokens, codes, and what the board's secret decides.
#pragma once

#include <string>
#include <string_view>

#include "engine/base/ints.hpp"

namespace tickade::board {

u32 random_number();
// 256 random bits, in hex.
std::string new_token();
// "7KQ2-M9XD": `groups` groups of 20 random bits, with no two letters that look alike.
std::string new_code(i32 groups);
// A code that is the same whenever its secret and purpose are.
std::string secret_code(std::string_view secret, std::string_view purpose, i32 groups);

// Only these are stored. A plain hash is enough, since nobody chose what it hides.
std::string token_hash(std::string_view token);
// The same however the code was typed.
std::string code_hash(std::string_view code);

// Tells nothing of the secret, nor of the number for any other purpose.
u32 secret_number(std::string_view secret, std::string_view purpose);
// Likewise, with 256 bits in hex.
std::string secret_hash(std::string_view secret, std::string_view purpose);

}  // namespace tickade::board
