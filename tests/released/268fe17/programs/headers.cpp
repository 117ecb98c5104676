// Uses what the installed headers offer, and prints what comes of it.
// It prints nothing that a new game, a new rules number or a better bot would change.
#include <iostream>

#include "engine/game/adapter.hpp"
#include "engine/game/contract.hpp"
#include "engine/game/kit/angles.hpp"
#include "engine/game/kit/status_line.hpp"
#include "engine/game/kit/timing.hpp"
#include "engine/game/kit/versus.hpp"
#include "engine/replay/replay.hpp"
#include "games/registry.hpp"

using namespace tickade;

namespace {

void say(std::string_view what, const auto&... values) {
  std::cout << what << ':';
  ((std::cout << ' ' << concat(values)), ...);
  std::cout << '\n';
}

constexpr auto settings = std::to_array<Setting>({{"speed", Setting::decimal, 1.5_fx, 0.5_fx, 4, "a tick"}});
constexpr auto columns = std::to_array<Setting>({{"points", Setting::whole, 1, 1, 99, "for a coin"}});
constexpr auto tables = std::to_array<TableFormat>(
    {{.key = "coin", .columns = columns, .most_rows = 4, .standard = "Copper 1\nGold 5"}});
constexpr auto legend = std::to_array<Symbol>({{'.', "floor"}, {'o', "pit"}, {'c', "coin"}});
constexpr auto sprites = std::to_array<Sprite>(
    {{}, {.art = "## ..\n.. ##"_art, .glyphs = U"() )(", .ascii = U"o", .ink = colour::yellow}});

// A versus game: run for the coin, and keep out of the pits.
struct Scramble {
  struct Level {
    Fixed speed;
    i32 points = 0;
    Point coin;
    Grid<bool, 8, 8> pits;
  };
  using Play = PlayOn<Level>;

  static constexpr Info info{.id = "scramble",
                             .kind = Kind::versus,
                             .hz = 30,
                             .rules = 1,
                             .players = {2, limits::players},
                             .screen = versus::screen,
                             .window_scale = 3,
                             .map = {.settings = settings,
                                     .tables = tables,
                                     .legend = legend,
                                     .smallest = {2, 2},
                                     .largest = {8, 8},
                                     .most_grids = 1},
                             .param = {.range = {0, 9}, .standard = 2, .meaning = "extra points"},
                             .controls = {.taps = button::a, .held = button::arrows},
                             .ghost_overlays = false,
                             .after_end = AfterEnd::show_result};

  versus::Match match;
  versus::PerSlot<FixedPoint> runners;
  versus::PerSlot<KeyRepeat<4, 2>> cheers;
  Metronome quake;
  Point coin;
  i32 hidden = 0;

  static Result<Level> load(const Map& map) {
    const MapGrid& grid = map.grids.front();
    const Result<Point> coin = grid.find_one('c', "coin");
    if (!coin) return coin.error();
    if (map.decimal("speed") > 3) return map.error_at("speed", "too fast");
    if (grid[{0, 0}] == 'o') return grid.error_at({0, 0}, "a pit in the corner");
    Level level{map.decimal("speed"), map.rows("coin").back().whole("points"), *coin, {}};
    for (const Point pit : grid.find_all('o')) level.pits[pit] = true;
    return level;
  }

  void start(Play& play) {
    match.start(play, info.hz);
    play.script_for_level(0);
    quake = Metronome(1250, info.hz);
    coin = play.level.coin * tile;
    for (const i32 player : match.standing()) runners[player] = towards(72 * match.seat(player)) * 40;
  }

  void update(Play& play) {
    match.update(play, [&] {
      if (quake.beats() || runs_out(hidden)) coin.x = play.script().between(0, 63);
      versus::Slots fallen;
      for (const i32 player : match.standing()) {
        runners[player] += fixed(play.stick(player)) * play.level.speed;
        const Point at = round(runners[player]);
        if (cheers[player].fires(play.held(button::a, player))) play.award(1, player);
        if (play.pressed(button::a, player) && play.chance().one_in(2)) play.note(EventKind::jump, at);
        if (hidden == 0 && is_within(runners[player] - fixed(coin), 3)) {
          play.note(EventKind::eat, at, play.level.points + play.param(), player);
          hidden = 10;
        }
        const Point cell{floor_div(at.x, tile), floor_div(at.y, tile)};
        if (match.seconds() > 5 && play.level.pits.get(cell)) fallen.add(player);
      }
      for (const i32 player : fallen) match.put_out(play, player, floor(runners[player]));
      if (match.clock() == 20 * info.hz) match.finish(play);
    });
  }

  void render(const Play& play, Canvas canvas, i32 viewer) const {
    const Size size = play.level.pits.size;
    canvas.background(colour::navy.lighter());
    canvas.scenery([&] { canvas.tiles(sprites, {}, size, [&](Point at) { return play.level.pits[at]; }); },
                   0);
    const Canvas world = canvas.camera(centred_grid(size, canvas.screen())).following(coin, {0, 0, 400, 400});
    world.as(Role::goal).sprite(sprites[1], coin, {.frame = 1, .tint = colour::red, .facing = Direction::up});
    world.as(Role::backdrop).fill({0, 0, 8, 8}, canvas.exact(Rgb{1, 2, 3}));
    world.as(Role::decor).frame({0, 0, 64, 64}, 1, colour::grey.darker());
    world.only(Detail::fine).line({}, coin, Colour::of(3, 4));
    world.only(Detail::coarse).ring(coin, dot_units, colour::white);
    world.polygon(coin, std::array<Point, 3>{{{0, 0}, {4, 0}, {0, 4}}}, colour::green, colour::lime);
    canvas.status_line().text({0, status_height}, padded(play.ticks(), 4), colour::white, Align::left);
    versus::PerSlot<Point> pieces{};
    for (i32 player = 0; player < play.players(); ++player) {
      pieces[player] = round(runners[player]);
      if (!match.is_in(player) && match.ticks_out(player) > info.hz) continue;
      canvas.as(match.role_of(player, viewer)).disc(pieces[player], 4, versus::colour_of(player));
      versus::draw_emblem(canvas, player, versus::chip_of(player, play, canvas));
    }
    match.draw(play, canvas, viewer, pieces);
  }

  void hit_boxes(const Play& /*play*/, Canvas canvas) const { canvas.ring(coin, 3, colour::red); }

  Mask bot(const Play& /*play*/, i32 player) const {
    const Mask cheer = match.whim(player, match.seconds(), 3) == 0 ? button::a : button::none;
    return arrows_towards(coin - round(runners[player])) | (match.rivals_of(player).empty() ? 0 : cheer);
  }

  Readings inspect(const Play& play) const { return {{"coin_x", coin.x}, {"rules", play.rules()}}; }
};

void use_the_standard_games() {
  const Registry games = all_games();
  require(!games.fingerprint().empty() && games.find("no-such-game") == nullptr);
  for (const Game& game : games) {
    const Info& info = game.info();
    say("game", game.id(), name_of(info.kind), info.hz, info.players.least);
    require(game.check(game.setup(1)) && !game.title(Language::ja).empty());
    for (const NamedMap& map : game.maps()) require(*game.find_map(map.name) == map);
  }

  const Result<const Game*> snake = games.named("snake");
  require(snake && !games.named("snak").error().cause.empty());
  require((*snake)->words().find("goal", Language::es).has_value());
  Setup setup = (*snake)->setup(7);
  setup.rules = 1;
  setup.param = 0;
  setup.map = {"field", "........\n.p......\n........\n........\n"};
  const InputLog inputs = *InputLog::parse("0*12 2 0*8 8*200");
  const std::unique_ptr<Run> run = *games.start(setup);
  inputs.play(*run);
  Replay replay = Replay::of(setup, inputs, *run);
  replay.notes = {.player = "Ada", .day = "2025-03-10", .song = "sunrise"};
  const Result<VerifiedReplay> verified = verify_replay(replay.text(), games);
  require(verified && verified->replay.notes == replay.notes && verified->replay.setup == setup);
  const Summary summary = Summary::of(*verified->run);
  require(summary == replay.summary && replay_format >= 1);
  say("snake", summary.ticks, summary.scores[0], name_of(summary.outcome), summary.generators[0],
      replay.inputs.text());
  ++replay.summary.scores[0];
  require(!verify_replay(replay.text(), games));
  setup.players = 4;
  require(!(*snake)->check(setup) && !(*snake)->start(setup));
}

void use_a_game_of_our_own() {
  static constexpr auto files = std::to_array<File>(
      {{"words.txt", "title.en: Scramble\n"}, {"maps/1-yard.txt", "....\n.c..\n....\n..oo\n"}});
  static_assert(GameRules<Scramble> && std::same_as<LevelOf<Scramble>, Scramble::Level>);
  const Registry games({make_game<Scramble>(files)});
  const Game& game = *games.begin();
  Setup setup = game.setup(3);
  setup.players = 3;
  const auto run = *game.start(setup);

  InputLog inputs;
  Snapshot snapshot;
  i32 points = 0;
  while (!run->over()) {
    inputs.append(run->bots());
    run->step(run->bots());
    for (const Event& event : run->events()) points += event.kind == EventKind::eat ? event.amount : 0;
    if (run->ticks() == 100) run->save(snapshot);
  }
  say(game.title(Language::en), run->ticks(), name_of(run->outcome()), run->score(0), run->score(1),
      run->score(2), points, run->progress().script.state(), count_of(inputs.stretches()));
  for (const Reading& reading : run->inspect()) say(reading.name, reading.value);
  require(verify_replay(Replay::of(setup, inputs, *run).text(), games)->run->hash() == run->hash());

  const auto other = run->clone();
  other->restore(snapshot);
  inputs.slice(100).play(*other);
  require(other->hash() == run->hash());
  other->restart(4);
  other->step(Masks(button::left), 5);
  say("restarted", other->ticks(), other->bot(1), other->info().most_ticks());

  DrawList list;
  run->render(list, 1);
  require(!list.commands.empty() && run->draw_hit_boxes(list));
  list.reset(standard_screen);
  const Canvas canvas(list);
  status::score(canvas, 1);
  status::middle(canvas, "go");
  status::level(canvas, 0);
  status::lives(canvas, 3);
  status::gauge(canvas, 1, 2, colour::cyan);
  status::standard(canvas, 1, 0, 3);

  RunOf<Scramble> arranged(*load_level<Scramble>(*parse_map("c.\n..\n", Scramble::info.map)));
  say("arranged", arranged.play().level.points, arranged.game().hidden);
  setup.map.text = "speed: 4\nc.\n..\n";
  say("refused", game.start(setup).error().in_file("fast.txt"));
}

void use_the_small_parts() {
  say("ints", sign(-4), tickade::abs(-4), floor_div(-7, 2), ceil_div(7, 2), round_div(7, 2), wrap(-1, 5));
  const Fixed third = Fixed::from_thousandths(333);
  say("fixed", third * 2.5_fx, 1 / third, abs(-third), sign(third), third.floor(), third.ceil(),
      third.round());
  const FixedPoint offset = turned({3, 4}, 30);
  say("angles", sine(30), cosine(30), offset.x, offset.y, angle_of(offset), length(offset),
      turn_between(350, 10), dot(offset, towards(45)));
  const Box box{2, 2, 4, 6};
  require(box.contains(box.centre()) && box.overlaps(box.moved(step(Direction::down))));
  const Size size{3, 2};
  i32 sum = 0;
  for (const Point cell : cells_of(size)) sum += size.index(size.wrap(cell + box.corner())) * cell.x;
  say("geometry", box.right(), box.bottom(), manhattan(size.cell(5), {}), size.area(), sum,
      button_of(opposite(directions[0])), FixedBox{0, 0, 1, 1}.centre().x);

  Rng dice(42);
  List<i32, 8> list;
  for (i32 item = 0; !list.full(); ++item) list.push(item);
  dice.shuffle(list);
  list.erase(0);
  list.erase_if([](i32 item) { return item == 3; });
  Queue<u32, 2> queue;
  queue.push(dice.next());
  queue.push(dice.derive(1).below(100));
  const u32 oldest = queue.pop();
  say("chance", list.size(), list.front(), list.back(), oldest, queue.front(), dice.state());

  Masks masks;
  masks.set(1, button::up | button::down);
  const Metronome metronome(20, 50);
  require(metronome.beats_next() && masks.pressed_since({})[1] == 3 && Range{1, 3}.contains(2));
  say("versus", versus::count_in_seconds, versus::round_seconds, versus::prizes[0], limits::score);
  say("text", lower(trim(" AB ")), join(split("a,b", ','), "+"), count_of(words_of("a b c")), quote("x"),
      *parse_whole("-12"), *parse_decimal("1,5"), code_of(*language_of("es-MX")),
      fill_blanks("{n}!", {{"n", "go"}}));
}

}  // namespace

int main() {
  use_the_standard_games();
  use_a_game_of_our_own();
  use_the_small_parts();
}
