// The operations on sets of cells that the contest's grids never need.
#pragma once

#include <vector>

#include "wordgrid/search/reach/cell_set.h"

namespace wordgrid {

inline CellSet& operator&=(CellSet& cells, const CellSet& other) {
  cells.assign_common(cells, other);
  return cells;
}

inline CellSet& operator|=(CellSet& cells, const CellSet& other) {
  cells.assign(cells.sections() | other.sections(),
               [own = cells.words(), more = other.words()](auto /*lanes*/, Four64& bits, size_t word)
                   LANES_LOOP { bits = at<Four64>(own + word).value | at<Four64>(more + word).value; });
  return cells;
}

inline CellSet& operator-=(CellSet& cells, const CellSet& other) {
  cells.assign(cells.sections(),
               [own = cells.words(), less = other.words()](auto /*lanes*/, Four64& bits, size_t word)
                   LANES_LOOP { bits = at<Four64>(own + word).value & ~at<Four64>(less + word).value; });
  return cells;
}

inline void clear(CellSet& cells) {
  cells.assign(0, [](auto /*lanes*/, Four64& bits, size_t /*word*/) LANES_LOOP { bits = Four64{}; });
}

inline size_t size_of(CellSet& cells) {
  size_t count = 0;
  cells.assign(cells.sections(),
               [&count, own = cells.words()](auto /*lanes*/, Four64& bits, size_t word) LANES_LOOP {
                 bits = at<Four64>(own + word).value;
                 for (size_t i = 0; i < 4; ++i) count += common::count_bits(own[word + i]);
               });
  return count;
}

inline std::vector<Cell> members_of(const CellSet& cells) {
  std::vector<Cell> members;
  cells.visit_until([&members](Cell cell) {
    members.push_back(cell);
    return false;
  });
  return members;
}

}  // namespace wordgrid
