// The cabinet's stored files: whatever one holds, a value that is set in it is read back.
#include "client/player/settings.hpp"
#include "fuzz.hpp"

void tickade::fuzz(std::string_view bytes) {
  auto sheet = Sheet::parse(bytes);
  if (!sheet) return check_error(sheet.error());
  if (const auto checked = sheet->check(); !checked) check_error(checked.error());

  Settings settings;
  if (const auto read = settings.read(*sheet); !read) check_error(read.error());
  require(settings.music_volume >= 0 && settings.music_volume <= Settings::loudest);
  Sheet fresh;
  settings.write_changes({}, fresh);
  require(bool{Settings().read(fresh)});

  sheet->set("snake.meadow", "120");
  require(Sheet::parse(sheet->text())->value("snake.meadow") == "120");
}
