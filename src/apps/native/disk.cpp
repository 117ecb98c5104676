#include "apps/native/disk.hpp"

#include <array>
#include <cerrno>
#include <random>

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>

#include "apps/native/descriptor.hpp"
#include "engine/base/text.hpp"

namespace tickade::native {
namespace {

Error read_fault() { return {"cannot read it: " + last_fault()}; }
Error write_fault() { return {"cannot write it: " + last_fault()}; }

Error too_large(std::size_t most_bytes) {
  const bool mebibytes = most_bytes >= 1 << 20;
  return {concat("the file is too large; it may be at most ", most_bytes >> (mebibytes ? 20 : 10),
                 mebibytes ? " MiB" : " KiB")};
}

Path folder_of(const Path& file) { return file.has_parent_path() ? file.parent_path() : "."; }

// Makes a new name last. Not every file system can, and the bytes are safe either way.
void sync_folder(const Path& folder) {
  const Descriptor opened(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (opened) ::fsync(*opened);
}

Pieces in_one_piece(std::string_view bytes) {
  return [bytes]() mutable { return std::exchange(bytes, {}); };
}

bool write_pieces(const Descriptor& file, const Pieces& next) {
  if (!file) return false;
  for (std::string_view piece = next(); !piece.empty(); piece = next()) {
    if (!write_all(*file, piece)) return false;
  }
  return true;
}

// A hidden file beside the target, which is removed unless it takes the target's name.
class Draft {
 public:
  explicit Draft(const Path& target)
      : path_(folder_of(target) / concat(".tickade-", ::getpid(), "-", std::random_device()(), ".tmp")) {}
  Draft(const Draft&) = delete;
  Draft& operator=(const Draft&) = delete;
  ~Draft() { ::unlink(path_.c_str()); }

  // Where the system allows, it has no name until it is whole, so that an interrupt leaves nothing behind.
  bool write(const Pieces& next, mode_t mode) const {
    Descriptor file(::open(path_.parent_path().c_str(), O_WRONLY | O_TMPFILE | O_CLOEXEC, mode));
    const std::string handle = concat("/proc/self/fd/", *file);
    const bool nameless = ::access(handle.c_str(), F_OK) == 0;
    if (!nameless) file = Descriptor(::open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode));
    if (!write_pieces(file, next) || ::fsync(*file) != 0) return false;
    return !nameless || ::linkat(AT_FDCWD, handle.c_str(), AT_FDCWD, path_.c_str(), AT_SYMLINK_FOLLOW) == 0;
  }

  bool replace(const Path& target) const { return ::rename(path_.c_str(), target.c_str()) == 0; }

  // Fails with EEXIST if the name is taken. Some file systems lack the first way, and others the second.
  bool become(const Path& target) const {
    if (::renameat2(AT_FDCWD, path_.c_str(), AT_FDCWD, target.c_str(), RENAME_NOREPLACE) == 0) return true;
    return errno != EEXIST && ::link(path_.c_str(), target.c_str()) == 0;
  }

 private:
  Path path_;
};

Result<> write_in_place(const Path& path, const Pieces& next) {
  const Descriptor file(::open(path.c_str(), O_WRONLY | O_NOCTTY | O_CLOEXEC));
  if (!write_pieces(file, next)) return write_fault();
  return Done{};
}

}  // namespace

Result<std::string> read_all(int descriptor, std::size_t most_bytes) {
  std::string bytes;
  std::array<char, 1 << 16> block;
  for (;;) {
    const ssize_t count = ::read(descriptor, block.data(), block.size());
    if (count == 0) return bytes;
    if (count > 0) {
      if (bytes.size() + count > most_bytes) return too_large(most_bytes);
      bytes.append(block.data(), count);
    } else if (errno == EAGAIN) {
      pollfd readable{descriptor, POLLIN, 0};
      ::poll(&readable, 1, -1);
    } else if (errno != EINTR) {
      return read_fault();
    }
  }
}

Result<std::string> read_file(const Path& path, std::size_t most_bytes) {
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_NOCTTY | O_CLOEXEC));
  struct stat status {};
  if (!file || ::fstat(*file, &status) != 0) return read_fault();
  if (S_ISREG(status.st_mode) && std::cmp_greater(status.st_size, most_bytes)) return too_large(most_bytes);
  return read_all(*file, most_bytes);
}

Result<> write_file(const Path& path, std::string_view bytes, Readers readers) {
  return write_file(path, in_one_piece(bytes), readers);
}

Result<> write_file(const Path& path, const Pieces& next, Readers readers) {
  mode_t mode = readers == Readers::owner ? 0600 : 0666;
  Path target = path;
  if (struct stat old{}; ::stat(path.c_str(), &old) == 0) {
    if (!S_ISREG(old.st_mode)) return write_in_place(path, next);
    // Renaming would go past a read-only mode, and would replace a link instead of its file.
    if (::access(path.c_str(), W_OK) != 0) return write_fault();
    std::error_code unresolved;
    if (Path real = std::filesystem::canonical(path, unresolved); !unresolved) target = std::move(real);
    mode &= old.st_mode;
  }
  const Draft draft(target);
  if (!draft.write(next, mode) || !draft.replace(target)) return write_fault();
  sync_folder(folder_of(target));
  return Done{};
}

Result<Path> write_new_file(const Path& wanted, std::string_view bytes) {
  const Draft draft(wanted);
  if (!draft.write(in_one_piece(bytes), 0600)) return write_fault();
  Path target = wanted;
  for (i32 number = 2; !draft.become(target); ++number) {
    if (errno != EEXIST) return write_fault();
    target.replace_filename(concat(wanted.stem().string(), "-", number, wanted.extension().string()));
  }
  sync_folder(folder_of(target));
  return target;
}

Result<> check_writable(const Path& path) {
  std::error_code absent;
  if (path.empty() || std::filesystem::is_directory(path, absent))
    return Error{"cannot write it: it is not a file"};
  const Path gate = std::filesystem::exists(path, absent) ? path : folder_of(path) / ".";
  if (::access(gate.c_str(), W_OK) != 0) return write_fault();
  return Done{};
}

Result<> make_private_folder(const Path& folder) {
  Path so_far;
  for (const Path& part : folder) {
    so_far /= part;
    if (::access(so_far.c_str(), F_OK) != 0 && ::mkdir(so_far.c_str(), 0700) != 0 && errno != EEXIST) {
      return Error{"cannot make the folder: " + last_fault()};
    }
  }
  return Done{};
}

}  // namespace tickade::native
