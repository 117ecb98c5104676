#include "apps/server/assets.hpp"

#include <array>

#include "apps/server/gzip.hpp"
#include "engine/base/hash.hpp"
#include "engine/base/text.hpp"

namespace tickade::server {
namespace {

// Nothing from a third party, and no inline script or style.
constexpr std::string_view page_policy =
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; img-src 'self' blob: data:; "
    "media-src 'self' blob:; object-src 'none'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'";

std::string_view media_type(std::string_view path) {
  constexpr auto types = std::to_array<std::pair<std::string_view, std::string_view>>({
      {".html", "text/html; charset=utf-8"},
      {".js", "text/javascript; charset=utf-8"},
      {".mjs", "text/javascript; charset=utf-8"},
      {".css", "text/css; charset=utf-8"},
      {".txt", "text/plain; charset=utf-8"},
      {".json", "application/json"},
      {".webmanifest", "application/manifest+json"},
      {".wasm", "application/wasm"},
      {".svg", "image/svg+xml"},
      {".png", "image/png"},
      {".ico", "image/vnd.microsoft.icon"},
  });
  for (const auto& [ending, type] : types) {
    if (path.ends_with(ending)) return type;
  }
  return "application/octet-stream";
}

}  // namespace

Assets::Assets(Files files) {
  for (const File& file : files) {
    Asset asset{media_type(file.path), file.bytes, gzip(file.bytes, Effort::best),
                concat("\"", hash_bytes(file.bytes) >> 1, "\"")};
    if (asset.gzipped.size() >= asset.bytes.size()) asset.gzipped.clear();
    if (file.path == "index.html") by_path_.emplace("/", asset);
    by_path_.emplace(concat("/", file.path), std::move(asset));
  }
}

HttpResponse Assets::serve(const HttpRequest& request) const {
  const Asset& asset = by_path_.find(request.path())->second;
  HttpResponse response;
  response.add("ETag", concat("W/", asset.tag));  // weak, since it stands for both encodings
  response.add("Cache-Control", "no-cache");
  response.add("Vary", "Accept-Encoding");
  response.add("Content-Security-Policy", page_policy);
  // With no-referrer, some browsers would give the arcade's own requests the origin "null".
  response.add("Referrer-Policy", "same-origin");
  response.add("X-Content-Type-Options", "nosniff");
  if (request.if_none_match.find(asset.tag) != std::string_view::npos) {
    response.status = 304;
    return response;
  }
  response.add("Content-Type", asset.type);
  const bool compresses = !asset.gzipped.empty() && accepts_gzip(request.accept_encoding);
  if (compresses) response.add("Content-Encoding", "gzip");
  response.body = compresses ? asset.gzipped : asset.bytes;
  return response;
}

}  // namespace tickade::server
