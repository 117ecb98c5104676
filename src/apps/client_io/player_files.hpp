// The cabinet's storage, as files that only the player can read.
#pragma once

#include <optional>

#include "apps/native/environment.hpp"
#include "client/io/requests.hpp"

namespace tickade::client_io {

class PlayerFiles {
 public:
  // Each replay is also written to `record`, so that it ends up with the last.
  PlayerFiles(native::Folders folders, std::optional<native::Path> record)
      : folders_(std::move(folders)), record_(std::move(record)) {}

  Answer serve(const request::Load& load) const;
  Answer serve(const request::Save& save) const;
  Answer serve(const request::Record& record) const;
  Answer serve(const request::Download& download) const;

 private:
  native::Path path_of(std::string_view name) const;
  static Answer keep(const native::Path& wanted, std::string_view text);

  native::Folders folders_;
  std::optional<native::Path> record_;
};

}  // namespace tickade::client_io
