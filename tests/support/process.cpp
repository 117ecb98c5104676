#include "support/process.hpp"

#include <csignal>
#include <future>

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include "apps/native/descriptor.hpp"
#include "apps/native/disk.hpp"

namespace tickade::test {
namespace {

struct Pipe {
  Pipe() {
    std::array<int, 2> ends{};
    require(::pipe2(ends.data(), O_CLOEXEC) == 0);
    reader = native::Descriptor(ends[0]);
    writer = native::Descriptor(ends[1]);
  }

  std::string read_to_end() {
    writer = native::Descriptor();
    return *native::read_all(*reader, 1 << 28);
  }

  native::Descriptor reader;
  native::Descriptor writer;
};

}  // namespace

Process::Process(const TempHome& home, const std::string& command, std::array<int, 3> streams) {
  const std::string home_variable = "HOME=" + home.path().string();
  const char* path_variable = "PATH=" TICKADE_PROGRAM_DIR ":/usr/bin:/bin";
  const auto variables = std::to_array<const char*>(
      {home_variable.c_str(), path_variable, "LANG=C.UTF-8", "TERM=xterm-256color", nullptr});
  id_ = ::fork();
  require(id_ >= 0);
  if (id_ > 0) return;

  ::setsid();
  for (int number = 0; number < 3; ++number) ::dup2(streams[number], number);
  ::ioctl(STDIN_FILENO, TIOCSCTTY, 0);
  // Whatever started the tests may ignore some, and that would be inherited.
  for (int number = 1; number < NSIG; ++number) std::signal(number, SIG_DFL);
  const rlimit no_core{};
  ::setrlimit(RLIMIT_CORE, &no_core);
  if (::chdir(home.path().c_str()) == 0)
    ::execle("/bin/bash", "bash", "-c", command.c_str(), nullptr, variables.data());
  ::_exit(127);
}

Process::~Process() {
  if (status()) return;
  ::kill(-id_, SIGKILL);
  signal(SIGKILL);
  status(true);
}

void Process::signal(int number) const {
  if (!status_) ::kill(id_, number);
}

std::optional<int> Process::status(bool wait) {
  int how = 0;
  if (!status_ && ::waitpid(id_, &how, wait ? 0 : WNOHANG) == id_) {
    status_ = WIFEXITED(how) ? WEXITSTATUS(how) : 128 + WTERMSIG(how);
  }
  return status_;
}

Finished run(const TempHome& home, const std::string& command) {
  const native::Descriptor nothing(::open("/dev/null", O_RDONLY | O_CLOEXEC));
  Pipe out;
  Pipe err;
  Process process(home, command, {*nothing, *out.writer, *err.writer});
  auto errors = std::async(std::launch::async, [&] { return err.read_to_end(); });
  Finished finished{.out = out.read_to_end(), .err = errors.get()};
  finished.status = *process.status(true);
  return finished;
}

}  // namespace tickade::test
