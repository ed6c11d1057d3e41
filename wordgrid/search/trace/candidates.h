// Which cells can still hold each position of a word.
//
// The reasoning follows walks, which may visit a cell twice and are cheap to compute for all cells at once.
// It never rules out a cell that a true path uses; the search has the last word.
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

// Where each letter lies in a grid.
class LetterMap {
 public:
  LetterMap(const Grid& grid, bool avx2);

  // Tiles and choices are among them.
  const CellSet& cells_with(Letter letter) const { return cells_[place_of(letter)]; }
  size_t count_of(Letter letter) const { return counts_[place_of(letter)]; }

  // An empty set, to make others from.
  CellSet none;
  // The cells of more than one letter.
  CellSet tiles;
  Supply supply;

 private:
  // The blanks are in the place of `no_letter`, and in all the others too.
  static size_t place_of(Letter letter) { return is_foreign(letter) ? no_letter : letter; }

  std::vector<CellSet> cells_;
  std::vector<size_t> counts_;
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
    return position < narrowed_.size() ? narrowed_[position] : map_.cells_with(word_[position]);
  }
  size_t count_at(size_t position) const {
    return position < counts_.size() ? counts_[position] : map_.count_of(word_[position]);
  }
  size_t rarest_position() const;

  bool grid_has_enough_letters() const { return map_.supply.covers(word_); }

  // Starts from the word's reach sets, and drops candidates for as long as that helps and the budget lasts.
  // Returns false if the word is absent.
  bool narrow(const ReachSets& reach, const Budget& budget);

  // Narrows further, on the assumption that `cell` holds `position`. Returns false if it cannot.
  bool assume(size_t position, Cell cell, const Budget& budget);

  // The candidates of `position` that lie in a region with enough letters, and room for a long enough path.
  std::vector<Cell> in_roomy_regions(size_t position, const Budget& budget) const;

  // Returns false if no path can finish the word from `stretch` while keeping off the `used` cells.
  bool can_finish(const Stretch& stretch, const std::vector<Cell>& used, const Budget& budget) const;

 private:
  const CellSet& onward_from(const CellSet& cells, const Budget& budget) const;
  bool narrow_until_stable(const Budget& budget);
  bool sweep(const Budget& budget);
  bool reserve_forced_cells();
  bool have_enough_letters(const std::vector<Cell>& cells, WordView letters) const;

  const Grid& grid_;
  const LetterMap& map_;
  WordView word_;
  std::vector<CellSet> narrowed_;
  std::vector<size_t> counts_;
  // Holds the result of `onward_from`.
  mutable CellSet onward_ = map_.none;
};

}  // namespace wordgrid
