#include "apps/server/day_page.hpp"

#include "apps/export/card.hpp"
#include "apps/server/site.hpp"

namespace tickade::server {
namespace {

constexpr std::string_view day_template = R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{title}</title>
<meta property="og:type" content="website">
<meta property="og:title" content="{title}">
<meta property="og:description" content="{summary}">
<meta property="og:url" content="{site}/days/{day}">
<meta property="og:image" content="{site}/days/{day}.png">
<meta name="twitter:card" content="summary_large_image">
<link rel="icon" href="../icon.svg">
<link rel="stylesheet" href="../page.css">
<main><article id="page">
<p id="heading"><br>Tickade</p>
<h1 id="title">{title}</h1>
<img src="{day}.png" alt="{summary}" width="100%">
<table><tr><th class="numeric">#</th><th>Name</th><th class="numeric">Score</th></tr>
{rows}</table>
<ul id="buttons"><li><a class="main" href="../">Play today's challenge</a></li></ul>
</article></main>
</html>
)";

std::string in_html(std::string_view text) {
  std::string safe;
  for (const char c : text) {
    safe += std::string_view("&<>\"'").find(c) == std::string_view::npos ? std::string(1, c)
                                                                         : concat("&#", i32{c}, ";");
  }
  return safe;
}

// No cache may reuse it without asking, since a player on it may yet be hidden or erased.
HttpResponse day_response(std::string_view type, std::string body) {
  HttpResponse response{.body = std::move(body)};
  response.add("Content-Type", type);
  response.add("Cache-Control", "no-cache");
  response.add("Content-Security-Policy",
               "default-src 'none'; img-src 'self'; style-src 'self'; frame-ancestors 'none'");
  response.add("X-Content-Type-Options", "nosniff");
  return response;
}

std::string targets_in_words(const api::DayDetail& day) {
  if (!day.medals) return concat("par was ", day.par);
  return concat("bronze took ", day.medals->bronze, ", silver ", day.medals->silver, " and gold ",
                day.medals->gold);
}

}  // namespace

std::optional<Day> day_in_path(std::string_view path) {
  constexpr std::string_view folder = "/days/";
  if (path.ends_with(".png")) path.remove_suffix(4);
  return path.starts_with(folder) ? Day::parse(path.substr(folder.size())) : std::nullopt;
}

HttpResponse day_page(const api::DayDetail& day, const Registry& games, std::string_view site) {
  const Game* game = games.find(day.game, day.rules);
  std::string rows;
  for (const api::Entry& entry : day.top) {
    rows += concat(R"(<tr><td class="numeric">)", entry.rank, "</td><td>", in_html(entry.name),
                   R"(</td><td class="numeric">)", entry.score, "</td></tr>\n");
  }
  const std::string winner =
      day.top.empty() ? "" : concat(day.top.front().name, " won with ", day.top.front().score, ". ");
  return day_response(
      "text/html; charset=utf-8",
      fill_blanks(
          day_template,
          {{"title", in_html(concat(game ? game->title(Language::en) : day.game, ", ", day.day.text()))},
           {"summary", in_html(concat(winner, day.entries, " played; ", targets_in_words(day), "."))},
           {"site", in_html(site)},
           {"day", day.day.text()},
           {"rows", rows}}));
}

HttpResponse day_card(const api::DayDetail& day, const Registry& games) {
  auto card = exporter::card_of(day, games);
  return card ? day_response("image/png", *std::move(card))
              : refusal(404, api::error::not_found, card.error().cause);
}

}  // namespace tickade::server
