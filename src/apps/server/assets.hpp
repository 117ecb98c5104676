// The web arcade's files, compressed once. A browser keeps them, and asks each time whether they have
// changed.
#pragma once

#include <map>
#include <optional>

#include "apps/server/http.hpp"
#include "engine/base/files.hpp"

namespace tickade::server {

class Assets {
 public:
  explicit Assets(Files files);

  bool has(std::string_view path) const { return by_path_.contains(path); }
  // For a path that it has.
  HttpResponse serve(const HttpRequest& request) const;

 private:
  struct Asset {
    std::string_view type;
    std::string_view bytes;
    std::string gzipped;  // empty if that saves nothing
    std::string tag;
  };

  std::map<std::string, Asset, std::less<>> by_path_;
};

}  // namespace tickade::server
