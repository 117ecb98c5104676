#pragma once

#include <span>
#include <string>
#include <vector>

#include "client/view/view.hpp"

namespace tickade::typeset {

// Lines up cells by the columns that their text takes.
class Table {
 public:
  Table(std::span<const Page::Column> columns, std::span<const Page::Row> rows);

  i32 width() const;
  // Shortens the columns of text, widest first, and then drops columns from the right. Numbers stay whole.
  void narrow_to(i32 most, std::string_view ellipsis);

  std::string headings() const;
  std::string line(std::span<const std::string> cells) const;

 private:
  struct Measured : Page::Column {
    i32 width = 0;
  };

  std::vector<Measured> columns_;
  std::string_view ellipsis_;
};

}  // namespace tickade::typeset
