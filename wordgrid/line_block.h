#pragma once

#include <string_view>

#include "common/utf8.h"
#include "wordgrid/byte_search.h"

namespace wordgrid {

// Whole lines of a dictionary, in UTF-8.
struct LineBlock {
  std::string_view text;
  LineIndex index;

  // Without the blanks around it.
  std::string_view entry(size_t line) const {
    const size_t end = line + 1 < index.count ? index.starts[line + 1] : text.size();
    std::string_view whole = text.substr(index.starts[line], end - index.starts[line]);
    while (common::is_line_break(whole.back())) whole.remove_suffix(1);
    return common::trimmed(whole);
  }
};

}  // namespace wordgrid
