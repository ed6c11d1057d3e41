// The cells that can still hold each position of a word. A cell stays a candidate only if it touches a
// candidate of the position before, and one of the position after.
//
//   The grid   Its cells   For CATS           C   A     T       S
//   T A T      1 2 3       By letter          5   2 9   1 3 7   6
//   O C S      4 5 6       Swept forwards     5   2 9   1 3     6
//   T E A      7 8 9       Swept backwards    5   2     3       6
//
// A sweep costs one operation on a set of cells for each letter. It follows walks, which may visit a cell
// twice. So it never drops a cell that a true path uses, but it may keep others, and a search must still
// follow.
#pragma once

#include <vector>

#include "wordgrid/puzzle/grid.h"
#include "wordgrid/search/pacer.h"
#include "wordgrid/search/reach/reach_sets.h"

namespace wordgrid {

// The letters that some cells have between them. A choice counts as any letter.
class Supply {
 public:
  void add(const Grid& grid, Cell cell);
  bool covers(WordView letters) const;

 private:
  PerLetter<size_t> counts_{};
  size_t choices_ = 0;
};

// A path that spells the positions from `begin` up to `end` of a word, from cell `front` to cell `back`.
struct PartialPath {
  size_t begin;
  size_t end;
  Cell front;
  Cell back;
};

class Candidates {
 public:
  // At first a position's candidates are all the cells that can hold its letter.
  Candidates(const Grid& grid, const CellsByLetter& letters, WordView word)
      : grid_(grid), letters_(letters), word_(word) {}

  WordView word() const { return word_; }
  const CellSet& at(size_t position) const {
    return position < narrowed_.size() ? narrowed_[position] : letters_.with(word_[position]);
  }
  size_t count_at(size_t position) const {
    return position < counts_.size() ? counts_[position] : letters_.count_of(word_[position]);
  }
  size_t rarest_position() const;

  // Starts from the word's reach sets, and drops candidates for as long as that helps and the budget lasts.
  // Returns false if the word is absent.
  bool narrow(const ReachSets& reach, const Budget& budget);

  // Narrows further, on the assumption that `cell` holds `position`. Returns false if it cannot.
  bool assume(size_t position, Cell cell, const Budget& budget);

  // The candidates of `position` that lie in a region with enough letters, and room for a long enough path.
  std::vector<Cell> in_roomy_regions(size_t position, const Budget& budget) const;

  // Returns false if no path can finish the word from `partial` while keeping off the `used` cells.
  bool can_finish(const PartialPath& partial, const std::vector<Cell>& used, const Budget& budget) const;

 private:
  void assign_beside(const CellSet& others, const CellSet& among, CellSet& cells, const Budget& budget) const;
  bool narrow_until_stable(const Budget& budget);
  bool sweep(const Budget& budget);
  bool reserve_forced_cells();
  bool have_enough_letters(const std::vector<Cell>& cells, WordView letters) const;

  const Grid& grid_;
  const CellsByLetter& letters_;
  WordView word_;
  std::vector<CellSet> narrowed_;
  std::vector<size_t> counts_;
  // For `assign_beside`, to save allocating it.
  mutable CellSet room_ = letters_.none;
};

}  // namespace wordgrid
