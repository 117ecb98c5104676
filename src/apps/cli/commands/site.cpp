#include <filesystem>

#include "apps/cli/commands/commands.hpp"
#include "apps/cli/streams.hpp"
#include "apps/web/files.hpp"

namespace tickade::cli {
namespace {

Status write_site(const Call& call) {
  if (web_files().empty())
    throw Failure("this Tickade was built without the web arcade (TICKADE_WEB is off)");
  const std::filesystem::path folder = *call.arguments.text("DIR");
  std::error_code fault;
  std::filesystem::create_directories(folder, fault);
  if (fault) throw Failure(Error{fault.message()}.in_file(folder.string()));

  for (const File& file : web_files()) {
    std::string bytes(file.bytes);
    if (file.path == "index.html") bytes.erase(bytes.find(web_board_attribute), web_board_attribute.size());
    call.out.save((folder / file.path).string(), bytes);
  }
  call.out.line(call.say("web.written", {{"folder", printable(folder.string())}}));
  return Status::done;
}

}  // namespace

Command site_command() {
  return {"site",
          "Write the web arcade as static files, for any file server",
          {{.name = "DIR", .help = "The folder; it is made if need be", .required = true}},
          write_site};
}

}  // namespace tickade::cli
