#include "wordgrid/output/word_order.h"

#include <algorithm>

#include "wordgrid/puzzle/letters.h"

namespace wordgrid {

void SortedLines::add(std::string_view spelling, std::string_view line) {
  std::u32string key = alphabetical_key(spelling);
  // The complement of the length puts longer words first.
  if (order_ == Order::length) key.insert(0, 1, ~static_cast<char32_t>(key.size()));
  lines_.emplace_back(std::move(key), line);
}

std::string SortedLines::text() {
  std::ranges::sort(lines_);
  std::string text;
  for (const auto& [key, line] : lines_) text.append(line) += '\n';
  return text;
}

}  // namespace wordgrid
