// The orders that --sort offers.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "wordgrid/puzzle/letters.h"

namespace wordgrid {

enum class Order { as_found, length, alpha };

// Keeps output lines, to put them in the order of their words.
class SortedLines {
 public:
  explicit SortedLines(Order order) : order_(order) {}

  void add(std::string_view spelling, std::string_view line) {
    std::u32string key = alphabetical_key(spelling);
    // The complement of the length puts longer words first.
    if (order_ == Order::length) key.insert(0, 1, ~static_cast<char32_t>(key.size()));
    lines_.emplace_back(std::move(key), line);
  }

  std::string text() {
    std::ranges::sort(lines_);
    std::string text;
    for (const auto& [key, line] : lines_) text += line;
    return text;
  }

 private:
  Order order_;
  std::vector<std::pair<std::u32string, std::string>> lines_;
};

}  // namespace wordgrid
