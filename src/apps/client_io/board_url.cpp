#include "apps/client_io/board_url.hpp"

#include <algorithm>

#include "client/io/key_value_file.hpp"
#include "engine/base/hash.hpp"
#include "engine/base/limits.hpp"

namespace tickade::client_io {
namespace {

native::Path choice_file(const native::Folders& folders) { return folders.config / "board.txt"; }

i32 standard_port(bool secure) { return secure ? 443 : 80; }

bool is_host_letter(char c) {
  return is_digit(c) || (c >= 'a' && c <= 'z') || c == '.' || c == '-' || c == '_' || c == ':';
}

}  // namespace

Result<BoardUrl> BoardUrl::parse(std::string_view text) {
  const Error wrong{
      concat(quote(text), " is not an address such as https://example.org/arcade or http://localhost:8080")};
  std::string_view rest = trim(text.substr(0, text.find_first_of("?#")));
  std::string scheme;
  if (const std::size_t end = rest.find("://"); end != std::string_view::npos) {
    scheme = lower(rest.substr(0, end));
    rest.remove_prefix(end + 3);
    if (scheme != "http" && scheme != "https") return wrong;
  }

  BoardUrl url;
  std::string_view host = rest.substr(0, rest.find('/'));
  std::string_view path = rest.substr(host.size());
  if (path.ends_with("/index.html")) path = path.substr(0, path.rfind('/'));
  url.prefix = path.substr(0, path.find_last_not_of('/') + 1);

  const std::size_t colon = host.ends_with(']') ? std::string_view::npos : host.rfind(':');
  url.secure = scheme.empty() ? colon == std::string_view::npos : scheme == "https";
  const auto port =
      colon == std::string_view::npos ? standard_port(url.secure) : parse_whole(host.substr(colon + 1));
  host = host.substr(0, colon);
  if (host.starts_with('[') && host.ends_with(']')) host = host.substr(1, host.size() - 2);
  url.host = lower(host);

  const bool plain_path = std::ranges::all_of(url.prefix, [](char c) { return c > ' ' && c <= '~'; });
  if (!port || *port < 1 || *port > 65535 || url.host.empty() ||
      !std::ranges::all_of(url.host, is_host_letter) || !plain_path) {
    return wrong;
  }
  url.port = static_cast<i32>(*port);
  return url;
}

std::string BoardUrl::authority() const {
  const std::string name = host.find(':') == std::string::npos ? host : concat("[", host, "]");
  return port == standard_port(secure) ? name : concat(name, ":", port);
}

std::string BoardUrl::text() const {
  return concat(secure ? "https://" : "http://", authority(), prefix, "/");
}

std::string BoardUrl::folder() const { return concat("joined/", host, "-", hash_bytes(text()) >> 24); }

Result<std::optional<BoardUrl>> joined_board(const native::Folders& folders) {
  const native::Path file = choice_file(folders);
  if (std::error_code unreachable; !std::filesystem::exists(file, unreachable)) return {std::nullopt};
  const auto bytes = native::read_file(file, limits::map_bytes);
  const auto stored = bytes ? KeyValueFile::parse(*bytes) : bytes.error();
  const auto checked = stored ? stored->check() : stored.error();
  if (!checked) return Error{checked.error().in_file(file.string())};

  const auto entry = stored->find("url");
  if (!entry) return {std::nullopt};
  const auto url = BoardUrl::parse(entry->value);
  if (!url) return Error{Error{url.error().cause, entry->line}.in_file(file.string())};
  return {*url};
}

Result<> join_board(const native::Folders& folders, const std::optional<BoardUrl>& url) {
  auto done = native::make_private_folder(folders.config);
  if (done)
    done = native::write_file(choice_file(folders), url ? concat("url: ", url->text(), "\n") : "",
                              native::Readers::owner);
  if (!done) return Error{done.error().in_file(choice_file(folders).string())};
  return done;
}

}  // namespace tickade::client_io
