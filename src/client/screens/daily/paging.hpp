// A long ranking, ten rows at a time, with the player's own row always on the page.
#pragma once

#include <algorithm>

#include "client/online/board_api.hpp"
#include "client/view/translator.hpp"
#include "client/view/writers.hpp"

namespace tickade {

class Paging {
 public:
  static constexpr i32 rows = 10;

  board_api::Rows wanted() const { return {.offset = page_ * rows, .limit = rows}; }
  void rewind() { page_ = 0; }

  // `cells_of` makes a row of an entry. Names are unique, so they tell which entry is the player's.
  template <class Entry>
  void write_rows(PageWriter& page, const std::vector<Entry>& entries, const std::optional<Entry>& you,
                  auto cells_of) const {
    for (const Entry& entry : entries) page.rows.push_back({cells_of(entry), you && you->name == entry.name});
    if (!you || std::ranges::any_of(page.rows, &Page::Row::own)) return;
    const bool above = you->rank > 0 && you->rank <= page_ * rows;
    page.rows.insert(above ? page.rows.begin() : page.rows.end(), {cells_of(*you), true});
  }

  // For a list that the board sends whole.
  template <class Item>
  std::span<const Item> part_of(const std::vector<Item>& items) const {
    const i32 first = std::min(page_ * rows, count_of(items));
    return std::span(items).subspan(first, std::min(rows, count_of(items) - first));
  }

  void write_choice(PageWriter& page, const Translator& words, i32 total) {
    const i32 pages = ceil_div(total, rows);
    if (pages <= 1 && page_ == 0) return;
    page.choice(words.say("page"), concat(page_ + 1, " / ", pages),
                [this, pages](i32 step) { page_ = wrap(page_ + step, std::max(pages, 1)); });
  }

 private:
  i32 page_ = 0;
};

}  // namespace tickade
