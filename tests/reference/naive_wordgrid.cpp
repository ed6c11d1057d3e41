#include "tests/reference/naive_wordgrid.h"

#include <utility>

#include "common/utf8.h"

namespace reference {
namespace {

// A row or column before the first wraps around, and so is out of range too.
bool spells_from(Cells& cells, size_t row, size_t column, std::string_view word, bool diagonals) {
  if (row >= cells.size() || column >= cells[row].size()) return false;
  const size_t size = bytes_spelled(cells[row][column], word);
  if (size == 0) return false;
  const std::string tile = std::exchange(cells[row][column], "");
  word.remove_prefix(size);
  bool found = word.empty();
  for (size_t i = 0; i < 9 && !found; ++i) {
    if (diagonals || i % 2 == 1) {
      found = spells_from(cells, row + i / 3 - 1, column + i % 3 - 1, word, diagonals);
    }
  }
  cells[row][column] = tile;
  return found;
}

}  // namespace

size_t bytes_spelled(const std::string& cell, std::string_view word) {
  if (word.starts_with(cell)) return cell.size();
  if (word.empty() || (cell != "?" && cell.find('/') == std::string::npos)) return 0;
  const std::string_view letter = word.substr(0, common::first_character(word).size);
  return cell == "?" || cell.find(letter) != std::string::npos ? letter.size() : 0;
}

bool traceable(const Cells& cells, const std::string& word, bool diagonals) {
  Cells unused = cells;
  for (size_t row = 0; row < cells.size(); ++row) {
    for (size_t column = 0; column < cells[row].size(); ++column) {
      if (spells_from(unused, row, column, word, diagonals)) return true;
    }
  }
  return false;
}

}  // namespace reference
