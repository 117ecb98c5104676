// Links that lead other people to this arcade.
#pragma once

#include "client/view/address.hpp"
#include "engine/replay/link.hpp"

namespace tickade {

class Links {
 public:
  explicit Links(std::string site) : site_(std::move(site)) {}

  // Empty where nobody else can reach it.
  const std::string& to_site() const { return site_; }
  std::string to_run(const Replay& replay) const { return concat(site_, link_marker, pack_replay(replay)); }
  std::string to_room(std::string_view code) const {
    return concat(site_, "#/", address::under(address::rooms, code));
  }

 private:
  std::string site_;
};

}  // namespace tickade
