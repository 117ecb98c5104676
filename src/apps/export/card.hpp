// The picture in a link's preview: a day's game beside its podium, 1200x630.
#pragma once

#include "engine/game/game.hpp"
#include "engine/protocol/api.hpp"

namespace tickade::exporter {

// As a PNG, of a day that has closed.
Result<std::string> card_of(const api::DayDetail& day, const Registry& games);

}  // namespace tickade::exporter
