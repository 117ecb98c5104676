#include "board/calendar/calendar.hpp"

#include <algorithm>
#include <set>

#include "board/calendar/targets.hpp"
#include "board/players/secrets.hpp"
#include "engine/base/text.hpp"

namespace tickade::board {
namespace {

using Names = std::vector<std::string_view>;

// The index of a choice that has not had its turn in this round, nor comes just before or after.
// Going by what was shown, and not by the date, holds when games are added or nobody comes for a week.
i32 next_in_turn(const Names& choices, const Names& shown, std::string_view coming, Rng& dice) {
  std::set<std::string_view> waiting;
  for (const std::string_view name : shown) {
    if (waiting.empty()) waiting.insert(choices.begin(), choices.end());
    waiting.erase(name);
  }
  std::vector<i32> open(choices.size());
  std::ranges::generate(open, [index = 0]() mutable { return index++; });
  const auto prefer = [&](auto suits) {
    std::vector<i32> suited;
    std::ranges::copy_if(open, std::back_inserter(suited), [&](i32 index) { return suits(choices[index]); });
    if (!suited.empty()) open = suited;
  };
  prefer([&](std::string_view name) { return shown.empty() || name != shown.back(); });
  prefer([&](std::string_view name) { return name != coming; });
  prefer([&](std::string_view name) { return waiting.contains(name); });
  return open[dice.below(count_of(open))];
}

}  // namespace

std::shared_ptr<const Challenge> Calendar::today(Instant now, Duration par_budget) {
  for (;;) {
    const Day day = day_at(now);
    if (auto begun = find(day); begun && now < begun->ends_at) return begun;
    check_clock(day);
    Challenge challenge = plan(day);
    const Par par = play_for_par(games_, challenge.setup, par_budget);
    challenge.par = par.score;
    challenge.par_pending = !par.finished && par_budget < full_par_budget;
    store_.transaction(Scope::board, [&] { store_.begin_day(challenge); });
  }
}

Day Calendar::day_at(Instant now) {
  // A stored day has ended early only if the board has since moved to a zone further west.
  for (Day day = folder_.settings.zone.day_at(now);; day = day + 1) {
    const auto begun = find(day);
    if (now < (begun ? begun->ends_at : folder_.settings.zone.end_of(day))) return day;
  }
}

void Calendar::check_clock(Day day) {
  if (find(day)) return;
  const std::string reading = concat("the board's clock says ", day.text(), ", which is ");
  if (day < earliest_day) throw std::runtime_error(reading + "long past; its host must set it");
  if (const auto first = store_.first_day(); first && day + 1 < *first) {
    throw std::runtime_error(concat(reading, "before its first day, ", first->text(),
                                    "; its host must set it or, if it is right, run 'tickade admin reopen ",
                                    day.text(), "'"));
  }
}

std::shared_ptr<const Challenge> Calendar::find(Day day) {
  constexpr std::size_t kept_days = 4;
  if (const auto known = latest_.find(day); known != latest_.end()) return known->second;
  auto stored = store_.challenge(day);
  if (!stored) return nullptr;
  auto challenge = latest_[day] = std::make_shared<const Challenge>(*std::move(stored));
  if (latest_.size() > kept_days) latest_.erase(latest_.begin());
  return challenge;
}

Challenge Calendar::plan(Day day) {
  const Programme& programme = folder_.programme;
  const std::string secret = store_.secret();
  Rng dice(secret_number(secret, concat("choices ", day.text())));
  const auto booked = programme.schedule.find(day);
  const Booking booking =
      booked != programme.schedule.end() ? booked->second : Booking{rotate(day, store_.all_days(), dice)};
  const Song song = booking.song.value_or(
      programme.songs.empty() ? Song{} : programme.songs[dice.below(count_of(programme.songs))]);

  Challenge challenge{day, booking.setup, song.name, song.text, folder_.settings.tries};
  challenge.setup.seed = secret_number(secret, concat("seed ", day.text()));
  challenge.ends_at = folder_.settings.zone.end_of(day);
  return challenge;
}

Setup Calendar::rotate(Day day, const std::vector<DayState>& history, Rng& dice) const {
  const auto shown = [&](std::string DayState::*what, std::string_view only_game) {
    Names names;
    for (auto past = history.rbegin(); past != history.rend() && past->day < day; ++past) {
      if (only_game.empty() || past->game == only_game) names.emplace_back(*past.*what);
    }
    return names;
  };

  Names ids;
  for (const Game* game : games_.newest()) {
    if (game->info().kind == Kind::daily) ids.push_back(game->id());
  }
  if (ids.empty()) throw std::runtime_error("there is no daily game");
  const auto tomorrow = folder_.programme.schedule.find(day + 1);
  const std::string coming = tomorrow == folder_.programme.schedule.end() ? "" : tomorrow->second.setup.game;
  const Game& game = *games_.newest(ids[next_in_turn(ids, shown(&DayState::game, ""), coming, dice)]);

  const std::vector<NamedMap> maps = folder_.programme.rotation_of(game);
  Names map_names(maps.size());
  std::ranges::transform(maps, map_names.begin(), &NamedMap::name);
  const NamedMap& map = maps[next_in_turn(map_names, shown(&DayState::map, game.id()), "", dice)];
  // A host's map may be for older rules.
  const Game& version = **games_.for_map(game.id(), map.text);
  Setup setup = version.setup(0);
  setup.map = map;
  setup.param = dice.between(version.info().param.range.least, version.info().param.range.most);
  return setup;
}

}  // namespace tickade::board
