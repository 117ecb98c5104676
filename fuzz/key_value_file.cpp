// The client's stored files: whatever one holds, a value that is set in it is read back.
#include "client/player/settings.hpp"
#include "fuzz.hpp"

void tickade::fuzz(std::string_view bytes) {
  auto file = KeyValueFile::parse(bytes);
  if (!file) return check_error(file.error());
  if (const auto checked = file->check(); !checked) check_error(checked.error());

  Settings settings;
  if (const auto read = settings.read(*file); !read) check_error(read.error());
  require(settings.music_volume >= 0 && settings.music_volume <= Settings::loudest);
  KeyValueFile fresh;
  settings.write_changes({}, fresh);
  require(bool{Settings().read(fresh)});

  file->set("snake.meadow", "120");
  require(KeyValueFile::parse(file->text())->value("snake.meadow") == "120");
}
