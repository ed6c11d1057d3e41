#include "tests/reference/naive_wordgrid.h"

#include <string_view>
#include <utility>

namespace reference {
namespace {

// A row or column before the first wraps around, and so is out of range too.
bool spells_from(Cells& cells, size_t row, size_t column, std::string_view word) {
  if (row >= cells.size() || column >= cells[row].size()) return false;
  if (cells[row][column].empty() || !word.starts_with(cells[row][column])) return false;
  const std::string tile = std::exchange(cells[row][column], "");
  word.remove_prefix(tile.size());
  bool found = word.empty();
  for (size_t i = 0; i < 9 && !found; ++i) {
    found = spells_from(cells, row + i / 3 - 1, column + i % 3 - 1, word);
  }
  cells[row][column] = tile;
  return found;
}

}  // namespace

bool traceable(const Cells& cells, const std::string& word) {
  Cells unused = cells;
  for (size_t row = 0; row < cells.size(); ++row) {
    for (size_t column = 0; column < cells[row].size(); ++column) {
      if (spells_from(unused, row, column, word)) return true;
    }
  }
  return false;
}

}  // namespace reference
