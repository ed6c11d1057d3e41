// The orders that --sort offers.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "common/encoding.h"
#include "wordgrid/letters.h"

namespace wordgrid {

enum class Order { length, alpha, as_found };

// Each line is a word, perhaps with a space and a path after it. `code_page` is null for UTF-8.
inline std::string sorted_lines(std::string_view lines, Order order, const common::CodePage* code_page) {
  std::vector<std::pair<std::u32string, std::string_view>> keyed;
  while (!lines.empty()) {
    const std::string_view line = lines.substr(0, lines.find('\n') + 1);
    const std::string_view word = line.substr(0, line.find_first_of(" \n"));
    std::u32string key =
        code_page != nullptr ? alphabetical_key(code_page->decode(word)) : alphabetical_key(word);
    if (order == Order::length) key.insert(0, 1, ~static_cast<char32_t>(key.size()));
    keyed.emplace_back(std::move(key), line);
    lines.remove_prefix(line.size());
  }
  std::ranges::sort(keyed);
  std::string sorted;
  for (const auto& [key, line] : keyed) sorted += line;
  return sorted;
}

}  // namespace wordgrid
