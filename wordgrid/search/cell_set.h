// A set of cells as bits. Only the stretch that holds members is stored, so a small set is cheap in any grid.
#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "wordgrid/puzzle/grid.h"

namespace wordgrid {

class CellSet {
 public:
  CellSet() = default;
  explicit CellSet(Cell cell) { insert(cell); }

  bool empty() const { return chunks_.empty(); }
  size_t size() const;
  // The number of 64-bit chunks stored, which is what an operation costs.
  size_t span() const { return chunks_.size(); }
  bool contains(Cell cell) const { return (chunk(cell / 64) >> cell % 64 & 1) != 0; }

  void insert(Cell cell);
  CellSet& operator|=(const CellSet& other);
  CellSet& operator&=(const CellSet& other);
  CellSet& operator-=(const CellSet& other);

  // Every cell that touches a member.
  CellSet neighbours(Cell stride) const;

  // Visits members in order until `accepts` returns true.
  template <class Predicate>
  bool any_of(Predicate accepts) const {
    for (size_t i = 0; i < chunks_.size(); ++i) {
      for (uint64_t bits = chunks_[i]; bits != 0; bits &= bits - 1) {
        if (accepts(static_cast<Cell>(64 * (first_ + i)) + static_cast<Cell>(std::countr_zero(bits)))) {
          return true;
        }
      }
    }
    return false;
  }

  std::vector<Cell> members() const;

 private:
  // An index below `first_` wraps around, and so reads as 0 too.
  uint64_t chunk(size_t index) const { return index - first_ < chunks_.size() ? chunks_[index - first_] : 0; }
  void cover(size_t first, size_t end);
  void trim();

  size_t first_ = 0;
  std::vector<uint64_t> chunks_;
};

}  // namespace wordgrid
