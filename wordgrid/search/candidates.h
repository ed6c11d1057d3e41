// Which cells can still hold each position of a word.
//
// The reasoning follows walks, which may visit a cell twice and are cheap to compute for all cells at once.
// It never rules out a cell that a true path uses; the search has the last word.
#pragma once

#include <vector>

#include "wordgrid/puzzle/grid.h"
#include "wordgrid/search/cell_set.h"
#include "wordgrid/search/pacer.h"

namespace wordgrid {

// Where each letter lies in a grid.
struct LetterMap {
  explicit LetterMap(const Grid& grid);

  PerLetter<size_t> counts{};
  PerLetter<CellSet> cells;
  // The cells of more than one letter.
  CellSet tiles;
};

// A path that spells the positions from `begin` up to `end` of a word, from cell `front` to cell `back`.
struct Stretch {
  size_t begin;
  size_t end;
  Cell front;
  Cell back;
};

class Candidates {
 public:
  // At first a position's candidates are all the cells that have its letter.
  Candidates(const Grid& grid, const LetterMap& map, WordView word) : grid_(grid), map_(map), word_(word) {}

  WordView word() const { return word_; }
  const CellSet& at(size_t position) const {
    return position < narrowed_.size() ? narrowed_[position] : map_.cells[word_[position]];
  }
  size_t count_at(size_t position) const {
    return position < narrowed_.size() ? narrowed_[position].size() : map_.counts[word_[position]];
  }
  size_t rarest_position() const;

  bool grid_has_enough_letters() const;

  // Drops candidates for as long as that helps and the budget lasts. Returns false if the word is absent.
  bool narrow(const Budget& budget);

  // Narrows further, on the assumption that `cell` holds `position`. Returns false if it cannot.
  bool assume(size_t position, Cell cell, const Budget& budget);

  // The candidates of `position` that lie in a connected region with enough letters for the word.
  std::vector<Cell> in_roomy_regions(size_t position, const Budget& budget) const;

  // Returns false if no path can finish the word from `stretch` while keeping off the `used` cells.
  bool can_finish(const Stretch& stretch, const CellSet& used, const Budget& budget) const;

 private:
  CellSet onward_from(const CellSet& cells, const Budget& budget) const;
  bool settle(const Budget& budget);
  bool sweep(const Budget& budget);
  bool reserve_forced_cells();
  bool have_enough_letters(const std::vector<Cell>& cells, WordView letters) const;

  const Grid& grid_;
  const LetterMap& map_;
  WordView word_;
  std::vector<CellSet> narrowed_;
};

}  // namespace wordgrid
