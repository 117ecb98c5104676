// Any map that a game accepts can be started, played and drawn.
#include "engine/base/hash.hpp"
#include "engine/draw/cells.hpp"
#include "engine/draw/pixels.hpp"
#include "fuzz.hpp"
#include "games/registry.hpp"

void tickade::fuzz(std::string_view bytes) {
  static const Registry games = all_games();
  const auto text = decode_text(bytes);
  if (!text) return check_error(text.error());

  Rng rng(static_cast<u32>(hash_bytes(bytes)));
  for (const Game& game : games.all_versions()) {
    Setup setup = game.setup(rng.next());
    setup.map.text = *text;
    setup.param = rng.between(game.info().param.range.least, game.info().param.range.most);
    const auto started = game.start(setup);
    if (!started) {
      check_error(started.error());
      continue;
    }
    // A map of comments alone suits many games, and would take all the time.
    if (text->find(':') == std::string::npos && game.info().map.legend.empty()) continue;

    Run& run = **started;
    for (i32 move = 0; move < 40 && !run.over(); ++move) {
      run.step(rng.one_in(2) ? run.bots() : Masks(rng.below(32)));
      run.step(run.progress().held, rng.below(30));
    }
    run.inspect();
    DrawList list;
    PixelPicture pixels;
    run.render(list);
    if (rng.one_in(4)) rasterise(list, pixels);
    rasterise(list, {.unicode = rng.one_in(2), .most_rows = 24});
  }
}
