// A grid as its file has it, in capitals, before its letters are numbered.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "wordgrid/puzzle/grid.h"
#include "wordgrid/puzzle/rules.h"

namespace wordgrid {

struct WrittenGrid {
  size_t rows = 0;
  size_t columns = 0;
  // The cells' capitals, row by row: cell i runs from starts[i] to starts[i + 1].
  std::u16string capitals;
  std::vector<uint32_t> starts = {0};
  // The different capitals, in any order and perhaps with repeats.
  std::u16string letters;
  // Whether I is the capital of ı, and İ that of i.
  bool is_turkish = false;

  std::u16string_view cell(size_t index) const {
    return {capitals.data() + starts[index], starts[index + 1] - starts[index]};
  }
};

// The reverse of `Grid::cell_at`.
inline Cell row_of(const Grid& grid, Cell cell) { return cell / grid.stride(); }
inline Cell column_of(const Grid& grid, Cell cell) { return cell % grid.stride(); }

Grid grid_from(const WrittenGrid& written, const Rules& rules);

}  // namespace wordgrid
