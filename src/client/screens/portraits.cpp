#include "client/screens/portraits.hpp"

namespace tickade {

void Portraits::write(PageWriter& page, const Translator& words, const Game& game) {
  if (std::exchange(game_, &game) != &game) draw(game);
  for (i32 index = 0; index < count_of(pictures_); ++index) {
    const std::string_view key = name_of(subjects[index]);
    page.portraits.push_back({.subject = words.say(concat("portrait.", key)),
                              .name = game.words().say(key, words.language()),
                              .picture = pictures_[index]});
  }
}

void Portraits::draw(const Game& game) {
  pictures_.clear();
  const auto run = game.start(game.setup(1));
  for (const Subject subject : subjects) {
    DrawList list;
    if (!run || !(*run)->draw_portrait(list, subject)) return;
    pictures_.push_back(std::make_shared<const DrawList>(std::move(list)));
  }
}

}  // namespace tickade
