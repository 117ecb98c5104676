// Prints what the bot of each standard game scores in its first minute.
#include <iostream>

#include "games/registry.hpp"

int main() {
  for (const tickade::Game& game : tickade::all_games()) {
    const auto run = *game.start(game.setup(1));
    while (!run->over() && run->ticks() < 60 * game.info().hz) run->step(run->bots());
    std::cout << game.id() << ' ' << run->score() << '\n';
  }
}
