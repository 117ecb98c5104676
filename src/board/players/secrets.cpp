#include "board/players/secrets.hpp"

#include <array>
#include <bit>
#include <stdexcept>

#include <openssl/evp.h>
#include <openssl/hmac.h>
#include <openssl/rand.h>

#include "engine/base/text.hpp"

namespace tickade::board {
namespace {

using Digest = std::array<u8, 32>;

void require_openssl(bool succeeded) {
  if (!succeeded) throw std::runtime_error("OpenSSL failed");
}

Digest random_bytes() {
  Digest bytes{};
  require_openssl(RAND_bytes(bytes.data(), count_of(bytes)) == 1);
  return bytes;
}

std::string hex_of(const Digest& bytes) {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string text;
  for (const u8 byte : bytes) text += {digits[byte >> 4], digits[byte & 15]};
  return text;
}

std::string code_from(const Digest& bytes, i32 groups) {
  constexpr std::string_view crockford = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
  std::string code;
  for (i32 index = 0; index < groups * 4; ++index) {
    if (index > 0 && index % 4 == 0) code += '-';
    code += crockford[bytes.at(index) % crockford.size()];
  }
  return code;
}

Digest keyed_digest(std::string_view secret, std::string_view purpose) {
  Digest digest{};
  require_openssl(HMAC(EVP_sha256(), secret.data(), count_of(secret),
                       reinterpret_cast<const u8*>(purpose.data()), purpose.size(), digest.data(),
                       nullptr) != nullptr);
  return digest;
}

}  // namespace

u32 random_number() {
  const Digest bytes = random_bytes();
  return std::bit_cast<u32>(std::array{bytes[0], bytes[1], bytes[2], bytes[3]});
}

std::string new_token() { return hex_of(random_bytes()); }

std::string new_code(i32 groups) { return code_from(random_bytes(), groups); }

std::string secret_code(std::string_view secret, std::string_view purpose, i32 groups) {
  return code_from(keyed_digest(secret, purpose), groups);
}

std::string token_hash(std::string_view token) {
  Digest digest{};
  require_openssl(EVP_Digest(token.data(), token.size(), digest.data(), nullptr, EVP_sha256(), nullptr) == 1);
  return hex_of(digest);
}

std::string code_hash(std::string_view code) {
  std::string plain;
  for (char letter : lower(code)) {
    if (letter == 'o') letter = '0';
    if (letter == 'i' || letter == 'l') letter = '1';
    if (letter != '-' && !is_space(letter)) plain += letter;
  }
  return token_hash(plain);
}

u32 secret_number(std::string_view secret, std::string_view purpose) {
  const Digest digest = keyed_digest(secret, purpose);
  return u32{digest[0]} << 24 | u32{digest[1]} << 16 | u32{digest[2]} << 8 | u32{digest[3]};
}

std::string secret_hash(std::string_view secret, std::string_view purpose) {
  return hex_of(keyed_digest(secret, purpose));
}

}  // namespace tickade::board
