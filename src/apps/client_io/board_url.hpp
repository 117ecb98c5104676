// The address of a shared board, and the player's choice of one.
#pragma once

#include <optional>
#include <string>

#include "apps/native/environment.hpp"

namespace tickade::client_io {

struct BoardUrl {
  bool secure = false;
  std::string host;  // without brackets
  i32 port = 80;
  std::string prefix;  // the path before /api/v1, with no slash at its end

  // Takes what a browser's address bar shows. With no scheme, a port means http and none means https.
  static Result<BoardUrl> parse(std::string_view text);

  std::string authority() const;
  std::string text() const;
  // Among the player's files. Each board has its own, so that no token is ever sent to another.
  std::string folder() const;
};

// None for the local board. An error names the file.
Result<std::optional<BoardUrl>> joined_board(const native::Folders& folders);
Result<> join_board(const native::Folders& folders, const std::optional<BoardUrl>& url);

}  // namespace tickade::client_io
