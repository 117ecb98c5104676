#include "client/online/room_file.hpp"

namespace tickade {

void RoomFile::load(std::function<void(const netplay::Entrance&)> then) const {
  storage_.load(path_, [then = std::move(then)](const KeyValueFile& file) {
    then({.code = std::string(file.value("code")),
          .name = std::string(file.value("name")),
          .secret = std::string(file.value("secret"))});
  });
}

void RoomFile::remember(const netplay::Entrance& entrance) {
  storage_.change(path_, [entrance](KeyValueFile& file) {
    file.set("name", entrance.name);
    file.set("code", entrance.code);
    file.set("secret", entrance.secret);
  });
}

void RoomFile::remember_name(const std::string& name) {
  storage_.change(path_, [name](KeyValueFile& file) { file.set("name", name); });
}

void RoomFile::forget_room() {
  storage_.change(path_, [](KeyValueFile& file) {
    file.set("code", "");
    file.set("secret", "");
  });
}

}  // namespace tickade
