// The cabinet's storage, as files that only the player can read.
#pragma once

#include <optional>

#include "apps/native/environment.hpp"

namespace tickade::native {

class PlayerFiles {
 public:
  // Each replay is also written to `record`, so that it ends up with the last.
  PlayerFiles(Folders folders, std::optional<Path> record)
      : folders_(std::move(folders)), record_(std::move(record)) {}

  Answer serve(const request::Load& load) const;
  Answer serve(const request::Save& save) const;
  Answer serve(const request::Record& record) const;
  Answer serve(const request::Download& download) const;

 private:
  Path path_of(std::string_view name) const;
  static Answer keep(const Path& wanted, std::string_view text);

  Folders folders_;
  std::optional<Path> record_;
};

}  // namespace tickade::native
