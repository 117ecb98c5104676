#include "visits/troubled_world.hpp"

#include "apps/web/module/front_end.hpp"
#include "engine/base/content.hpp"
#include "engine/base/overloaded.hpp"
#include "support/two_versions.hpp"

namespace tickade::test {

TroubledWorld::Tab::Tab(TroubledWorld& world, Browser& browser, i32 speed_percent)
    : client(world.games_, content_files(), web::front_end,
             {.entropy = u64{world.dice_.next()} << 20,
              .secret = concat("the secret of tab ", ++world.tabs_opened_)}),
      world_(world),
      browser_(browser),
      speed_percent_(speed_percent) {
  frame();
}

// What the tab has sent still reaches the board.
TroubledWorld::Tab::~Tab() {
  for (auto& [due, exchange] : world_.under_way_) {
    if (exchange.from == this) exchange.from = nullptr;
  }
}

void TroubledWorld::Tab::frame() {
  client.advance_to(world_.now_ / 100 * speed_percent_);
  serve();
}

void TroubledWorld::Tab::serve() {
  for (auto requests = client.take_requests(); !requests.empty(); requests = client.take_requests()) {
    for (const IoRequest& request : requests) {
      const auto done = [&](std::string text = "") {
        client.answer(request.id, {io::done, std::move(text)});
      };
      std::visit(Overloaded{[&](const api::Request& call) { world_.send(*this, browser_, request.id, call); },
                            [&](const io::Load& load) { done(browser_.files[load.name]); },
                            [&](const io::Save& save) {
                              browser_.files[save.name] = save.text;
                              done();
                            },
                            [&](const io::Record& run) {
                              browser_.replays.push_back(run.text);
                              done();
                            },
                            [&](const auto& /*other*/) { done(); }},
                 request.what);
    }
  }
}

TroubledWorld::TroubledWorld(u32 seed)
    : games_(first_version_games()),
      dice_(seed),
      now_(Micros{Day::parse("2030-01-07")->number} * 86'400 * second) {
  folder_.write("tickade.toml", "timezone = \"UTC\"\n");
  for (const NamedMap& map : games_.begin()->maps())
    folder_.write(concat("maps/harvest/", map.name, ".txt"), "seconds: 60\n" + map.text);
  board_ = *board::Board::open(folder_.path(), games_, {.secret = concat(seed)});
}

board::Instant TroubledWorld::board_clock() const {
  return board::Instant(std::chrono::milliseconds((now_ + clock_error) / millisecond));
}

api::Reply TroubledWorld::ask(const api::Request& request) { return board_->handle(request, board_clock()); }

void TroubledWorld::advance_to(Micros time) {
  while (!under_way_.empty() && under_way_.begin()->first <= time) {
    auto next = under_way_.extract(under_way_.begin());
    now_ = next.key();
    carry(std::move(next.mapped()));
  }
  now_ = time;
}

void TroubledWorld::send(Tab& tab, const Browser& browser, i32 id, api::Request request) {
  Exchange exchange{.from = &tab, .browser = &browser, .id = id, .request = std::move(request)};
  if (now_ < browser.offline_until) return fail(std::move(exchange));
  under_way_.emplace(now_ + latency(), std::move(exchange));
}

void TroubledWorld::fail(Exchange exchange) {
  constexpr Micros time_out = 15 * second;
  exchange.reply = {io::failed, "no connection"};
  under_way_.emplace(now_ + (dice_.one_in(2) ? time_out : millisecond), std::move(exchange));
}

void TroubledWorld::carry(Exchange exchange) {
  if (exchange.reply) {
    if (exchange.from == nullptr) return;
    exchange.from->client.answer(exchange.id, *exchange.reply);
    return exchange.from->serve();
  }
  if (!exchange.arrived) exchange.arrived = board_clock();
  if (now_ < busy_until) {
    under_way_.emplace(busy_until, std::move(exchange));
    return;
  }
  const board::Arrival arrival{exchange.request, *exchange.arrived};
  exchange.reply = board_->handle_all({&arrival, 1}, board_clock()).front();
  if (now_ < std::max(exchange.browser->offline_until, exchange.browser->deaf_until))
    return fail(std::move(exchange));
  under_way_.emplace(now_ + latency(), std::move(exchange));
}

}  // namespace tickade::test
