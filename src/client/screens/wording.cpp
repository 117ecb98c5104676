#include "client/screens/wording.hpp"

#include "client/screens/screens.hpp"

namespace tickade {

std::string explain(const Arcade& arcade, const api::Failure& failure) {
  const std::string key = "error." + failure.error;
  if (!arcade.phrases.find(key, Language::en)) return failure.message;
  return arcade.say(key, {{"cause", failure.message}});
}

bool write_waiting(const Arcade& arcade, bool has_answer, const api::Failure& failure, PageWriter& page) {
  if (!failure.message.empty()) {
    page.text(arcade.say("board.unreachable", {{"cause", explain(arcade, failure)}}), Page::Tone::warning);
  } else if (!has_answer) {
    page.text(arcade.say("loading"), Page::Tone::quiet);
  }
  return has_answer;
}

void offer_to_share(Arcade& arcade, PageWriter& page) {
  const auto& today = arcade.daily.today();
  if (!arcade.daily.game() || !today->you || !today->you->best || !today->you->best->finished) return;
  page.button({.label = arcade.say("share")}, [&arcade, today = *today] {
    const api::Entry& best = *today.you->best;
    std::string text =
        concat("Tickade ", today.day.text(), ": ", arcade.daily.game()->title(arcade.language()), "\n",
               arcade.say("share.score", {{"score", concat(best.score)}, {"par", concat(today.par)}}));
    if (best.rank > 0)
      text +=
          "\n" + arcade.say("share.rank", {{"rank", concat(best.rank)}, {"total", concat(today.entries)}});
    if (today.you->streak > 1)
      text += "\n" + arcade.say("share.streak", {{"days", concat(today.you->streak)}});
    if (!arcade.host.board_url.empty()) text += "\n" + arcade.host.board_url;
    arcade.push(share_screen(arcade, text));
  });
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
  write_waiting(arcade, today.has_value(), daily.trouble(), page);
  if (today && !daily.game()) page.text(arcade.say("error.rules_differ"), Page::Tone::warning);
  return daily.game() != nullptr;
}

void illustrate_today(Arcade& arcade, View& view) {
  const Game* game = arcade.daily.game();
  if (game) arcade.show_attract(view, *game, arcade.daily.setup(0));
  view.outdated = arcade.daily.today() && game == nullptr;
}

void write_how_to_play(const Arcade& arcade, const Game& game, PageWriter& page, i32 people) {
  page.text(game.words().say("goal", arcade.language()));
  const std::vector<std::string> hints = arcade.control_hints(game, people);
  for (const std::string& hint : hints)
    page.text(hint, &hint - hints.data() < people ? Page::Tone::strong : Page::Tone::quiet);
  page.text(arcade.lack_of_room(game), Page::Tone::warning);
}

}  // namespace tickade
