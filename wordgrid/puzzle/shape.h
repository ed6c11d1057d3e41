// A rectangle whose cells are numbered from 0 in reading order, and which of them touch.
#pragma once

#include <algorithm>

#include "wordgrid/puzzle/rules.h"

namespace wordgrid {

struct Shape {
  size_t rows = 0;
  size_t columns = 0;
  Moves moves = Moves::all;

  size_t area() const { return rows * columns; }

  template <class Visit>
  void visit_neighbours(size_t cell, Visit visit) const {
    const size_t row = cell / columns;
    const size_t column = cell % columns;
    for (size_t r = row - (row > 0); r < std::min(row + 2, rows); ++r) {
      for (size_t c = column - (column > 0); c < std::min(column + 2, columns); ++c) {
        const int changes = (r != row) + (c != column);
        if (changes == 1 || (changes == 2 && moves == Moves::all)) visit(r * columns + c);
      }
    }
  }

  bool touch(size_t one, size_t other) const {
    bool found = false;
    visit_neighbours(one, [&](size_t cell) { found |= cell == other; });
    return found;
  }
};

}  // namespace wordgrid
