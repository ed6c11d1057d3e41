// A grid as its file has it, in capitals, before its letters are numbered.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "wordgrid/puzzle/grid.h"
#include "wordgrid/puzzle/rules.h"

namespace wordgrid {

// A cell ? is any one letter, and a cell О/И is either.
inline constexpr char16_t blank = '?';
inline constexpr char16_t either = '/';

inline bool is_choice(std::u16string_view cell) {
  return cell.size() == 1 ? cell[0] == blank : cell.size() > 1 && cell[1] == either;
}

struct WrittenGrid {
  size_t rows = 0;
  size_t columns = 0;
  // The cells' capitals, row by row: cell i runs from starts[i] to starts[i + 1].
  std::u16string capitals;
  std::vector<uint32_t> starts;
  // The different capitals, in any order and perhaps with repeats.
  std::u16string letters;
  // Whether I is the capital of ı, and İ that of i.
  bool is_turkish = false;
  bool has_choices = false;

  std::u16string_view cell(size_t index) const {
    return {capitals.data() + starts[index], starts[index + 1] - starts[index]};
  }
  // The same in UTF-8, where a hole is a dot.
  std::string text_of(size_t index) const { return cell(index).empty() ? "." : text_of_letters(cell(index)); }
};

// The reverse of `Grid::cell_at`, for a grid of so many columns.
inline Cell row_of(Cell cell, size_t columns) { return cell / Grid::stride_for(columns); }
inline Cell column_of(Cell cell, size_t columns) { return cell % Grid::stride_for(columns); }

inline Folding folding_of(const Rules& rules, bool is_turkish) {
  return {rules.fold_yo, rules.fold_accents, is_turkish};
}

Grid grid_from(const WrittenGrid& written, const Rules& rules);

}  // namespace wordgrid
