// A finished day as a plain page with a card for link previews, whose crawlers run no scripts.
#pragma once

#include <optional>

#include "apps/server/http.hpp"
#include "engine/game/game.hpp"
#include "engine/protocol/api.hpp"

namespace tickade::server {

// For /days/DATE and /days/DATE.png.
std::optional<Day> day_in_path(std::string_view path);

// `site` is the arcade's address as its visitors see it, with no slash at the end.
HttpResponse day_page(const api::DayDetail& day, const Registry& games, std::string_view site);
HttpResponse day_card(const api::DayDetail& day, const Registry& games);

}  // namespace tickade::server
