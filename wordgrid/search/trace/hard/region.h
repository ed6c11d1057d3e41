// A connected region of cells, and a bound on the length of any path in it.
//
// A cut cell is one whose removal would split the region. A path that has passed a cut cell cannot come back:
//
//   A . A     The middle cell is a cut cell. A path can visit only two of the four corners,
//   . A .     so it has at most 3 letters, though the region has 5.
//   A . A
//
// The pieces between cut cells form a tree, and the bound is the most letters on a way through that tree. The
// pieces are found by Hopcroft and Tarjan's search for biconnected components, in a few steps for each cell.
#pragma once

#include <vector>

#include "wordgrid/search/reach/cell_set.h"

namespace wordgrid {

struct Region {
  std::vector<Cell> cells;
  size_t most_letters_on_a_path = 0;
};

class Regions {
 public:
  Regions(const Grid& grid, const CellSet& usable) : grid_(grid), usable_(usable), order_(grid.cells_end()) {}

  // The region of a usable cell; empty if it was given before.
  Region take(Cell seed);

 private:
  const Grid& grid_;
  const CellSet& usable_;
  // In which turn each cell was reached, from 1.
  std::vector<uint32_t> order_;
};

}  // namespace wordgrid
