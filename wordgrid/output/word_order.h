// The orders that --sort offers.
#pragma once

#include <string>
#include <vector>

namespace wordgrid {

enum class Order { as_found, length, alpha };

// Keeps output lines, to put them in the order of their words.
class SortedLines {
 public:
  explicit SortedLines(Order order) : order_(order) {}

  // Takes the line without its end.
  void add(std::string_view spelling, std::string_view line);
  std::string text();

 private:
  Order order_;
  std::vector<std::pair<std::u32string, std::string>> lines_;
};

}  // namespace wordgrid
