#include "apps/native/descriptor.hpp"

#include <cerrno>
#include <system_error>

#include <poll.h>

namespace tickade::native {

bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t written = ::write(descriptor, bytes.data(), bytes.size());
    if (written >= 0) {
      bytes.remove_prefix(written);
    } else if (errno == EAGAIN) {  // a parent may hand over a pipe that does not block
      pollfd writable{descriptor, POLLOUT, 0};
      ::poll(&writable, 1, -1);
    } else if (errno != EINTR) {
      return false;
    }
  }
  return true;
}

std::string last_fault() { return std::generic_category().message(errno); }

}  // namespace tickade::native
