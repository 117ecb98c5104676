#include "board/host/sealed_file.hpp"

#include <fstream>

#include <fcntl.h>
#include <unistd.h>

#include "board/players/secrets.hpp"
#include "engine/base/result.hpp"
#include "engine/base/text.hpp"

namespace tickade::board {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view seal_label = "\nTickade backup ";
constexpr std::size_t seal_bytes = seal_label.size() + 64;

[[noreturn]] void fail_on(const fs::path& file,
                          const std::string& cause = std::generic_category().message(errno)) {
  throw std::runtime_error(Error{cause}.in_file(printable(file.string())));
}

// Each block is hashed with the hash of those before it.
std::string seal_for(std::istream& stream, u64 bytes, std::ostream* copy) {
  constexpr u64 block_bytes = 1 << 20;
  std::string hash;
  for (std::string block; bytes > 0 && stream; bytes -= block.size()) {
    block.resize(std::min(bytes, block_bytes));
    stream.read(block.data(), count_of(block));
    if (copy) *copy << block;
    hash = token_hash(hash.append(block));
  }
  return concat(seal_label, hash);
}

void sync_to_disk(const fs::path& path) {
  const i32 descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  const bool synced = descriptor >= 0 && fsync(descriptor) == 0;
  if (descriptor >= 0) ::close(descriptor);
  if (!synced) fail_on(path);
}

}  // namespace

void seal(const fs::path& draft, const fs::path& sealed) {
  std::ifstream body(draft, std::ios::binary);
  const std::string ending = seal_for(body, fs::file_size(draft), nullptr);
  if (!body || !(std::ofstream(draft, std::ios::binary | std::ios::app) << ending << std::flush))
    fail_on(sealed);
  sync_to_disk(draft);
  if (std::rename(draft.c_str(), sealed.c_str()) != 0) fail_on(sealed);
  sync_to_disk(fs::absolute(sealed).parent_path());
}

void unseal(const fs::path& sealed, const fs::path& copy) {
  if (fs::exists(sealed) && !fs::is_regular_file(sealed)) fail_on(sealed, "this is not a file");
  std::ifstream stream(sealed, std::ios::binary);
  if (!stream) fail_on(sealed);
  const u64 size = fs::file_size(sealed);
  std::string ending(seal_bytes, '\0');
  stream.seekg(-static_cast<i64>(seal_bytes), std::ios::end).read(ending.data(), seal_bytes).seekg(0);
  if (!stream || !ending.starts_with(seal_label))
    fail_on(sealed, "this is not a Tickade backup, or it is cut short");

  std::ofstream out(copy, std::ios::binary);
  const bool whole = seal_for(stream, size - seal_bytes, &out) == ending;
  if (!out.flush()) fail_on(copy);
  if (!whole) fail_on(sealed, "this backup is damaged: it does not match its checksum");
}

}  // namespace tickade::board
