#include "engine/cabinet/screens/wording.hpp"

namespace tickade {

std::string explain(const Arcade& arcade, const api::Failure& failure) {
  const std::string key = "error." + failure.error;
  if (!arcade.phrases.find(key, Language::en)) return failure.message;
  return arcade.say(key, {{"cause", failure.message}});
}

void write_verdict(Arcade& arcade, PageWriter& page) {
  const RankedTry& ranked = arcade.daily.ranked();
  const std::string cause = explain(arcade, ranked.failure());
  if (ranked.state() == RankedTry::State::pending) {
    page.text(arcade.say(cause.empty() ? "try.sending" : "try.pending", {{"cause", cause}}),
              cause.empty() ? Page::Tone::quiet : Page::Tone::warning);
  } else if (ranked.state() == RankedTry::State::refused) {
    page.text(arcade.say("try.refused", {{"cause", cause}}), Page::Tone::warning);
  } else if (ranked.state() == RankedTry::State::verified) {
    page.text(arcade.say("try.verified"), Page::Tone::strong);
    if (const std::string& timing = ranked.receipt().timing; timing != "ok") {
      page.text(arcade.say("try.timing." + timing), Page::Tone::warning);
    }
  }
}

bool write_today(Arcade& arcade, PageWriter& page) {
  const Daily& daily = arcade.daily;
  const auto& today = daily.today();
  page.heading = today ? arcade.say("today.dated", {{"day", today->day.text()}}) : arcade.say("today");
  page.title = daily.game() ? daily.game()->title(arcade.language()) : "Tickade";
  if (!daily.trouble().empty()) {
    page.text(arcade.say("board.unreachable", {{"cause", daily.trouble()}}), Page::Tone::warning);
  } else if (!today) {
    page.text(arcade.say("loading"), Page::Tone::quiet);
  }
  if (today && !daily.game()) page.text(arcade.say("error.rules_differ"), Page::Tone::warning);
  return daily.game() != nullptr;
}

void illustrate_today(Arcade& arcade, View& view) {
  const Game* game = arcade.daily.game();
  if (game) arcade.show_attract(view, *game, arcade.daily.setup(0));
  view.outdated = arcade.daily.today() && !game;
}

void write_how_to_play(const Arcade& arcade, const Game& game, PageWriter& page) {
  page.text(game.words().say("goal", arcade.language()));
  const std::vector<std::string> hints = arcade.control_hints(game);
  for (const std::string& hint : hints)
    page.text(hint, &hint == hints.data() ? Page::Tone::strong : Page::Tone::quiet);
  page.text(arcade.lack_of_room(game), Page::Tone::warning);
}

}  // namespace tickade
