// A walk spells anything by going to and fro between two blanks. Most such walks can be dropped, for twice
// the cost of a step: a cell that ends ABC and also A needs a neighbour that ends AB and has another A beside
// it.
#pragma once

#include "wordgrid/search/reach/cell_algebra.h"

namespace wordgrid {

// For a grid in which every cell is one letter.
class Turnarounds {
 public:
  Turnarounds(const Grid& grid, bool avx2) : grid_(grid), passable_(grid, avx2), onward_(grid, avx2) {}

  // The sets are the ends of three prefixes in a row.
  void drop(const CellSet& first, const CellSet& second, CellSet& third) {
    const auto row = static_cast<std::ptrdiff_t>(grid_.stride() / 8);
    const uint64_t diagonals = grid_.has_diagonals() ? UINT64_MAX : 0;
    passable_.assign(
        second.sections(), [=, &first, &second](auto /*lanes*/, Four64& twice, size_t word) LANES_LOOP {
          Four64 once{};
          const auto count = [&](const Four64& neighbours) LANES_LOOP {
            twice |= once & neighbours;
            once |= neighbours;
          };
#pragma GCC unroll 3
          for (std::ptrdiff_t down = -1; down <= 1; ++down) {
            const char* const middle = reinterpret_cast<const char*>(first.words() + word) + down * row;
            const Four64 upright = at<Four64>(middle).value;
            const uint64_t allowed = down == 0 ? UINT64_MAX : diagonals;
            count((upright << 1 | at<Four64>(middle - 8).value >> 63) & allowed);
            count((upright >> 1 | at<Four64>(middle + 8).value << 63) & allowed);
            if (down != 0) count(upright);
          }
          twice = twice & at<Four64>(second.words() + word).value;
        });
    onward_.assign_neighbours(passable_);
    third.assign(third.sections(), [&](auto /*lanes*/, Four64& bits, size_t word) LANES_LOOP {
      bits = at<Four64>(third.words() + word).value &
             (at<Four64>(onward_.words() + word).value | ~at<Four64>(first.words() + word).value);
    });
  }

 private:
  const Grid& grid_;
  // The second cells that touch two first ones, and their neighbours.
  CellSet passable_;
  CellSet onward_;
};

}  // namespace wordgrid
