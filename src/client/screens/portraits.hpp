// The three pictures before a game: you, the danger and the prize.
#pragma once

#include "client/view/translator.hpp"
#include "client/view/writers.hpp"

namespace tickade {

// It keeps the pictures, since a page is written again for every frame.
class Portraits {
 public:
  // Adds nothing for a game that draws none.
  void write(PageWriter& page, const Translator& words, const Game& game);

 private:
  void draw(const Game& game);

  const Game* game_ = nullptr;
  std::vector<std::shared_ptr<const DrawList>> pictures_;  // one for each subject, or none
};

}  // namespace tickade
