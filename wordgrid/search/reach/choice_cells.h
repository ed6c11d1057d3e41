// The cells of a grid that can stand for one of several letters, by letter.
#pragma once

#include "wordgrid/search/reach/cell_algebra.h"

namespace wordgrid {

class ChoiceCells {
 public:
  ChoiceCells(const Grid& grid, bool avx2) : blanks_(grid, avx2) {
    const CellSet none = blanks_;
    for (Cell cell = 0; grid.has_tiles() && cell < grid.cells_end(); ++cell) {
      if (!grid.is_choice(cell)) continue;
      if (grid.choices_at(cell).empty()) blanks_.insert(cell);
      for (const Letter letter : grid.choices_at(cell)) {
        if (letter >= by_letter_.size()) by_letter_.resize(letter + size_t{1}, none);
        by_letter_[letter].insert(cell);
      }
    }
    for (CellSet& cells : by_letter_) cells |= blanks_;
  }

  // The letter may be foreign.
  const CellSet& with(Letter letter) const {
    return letter < by_letter_.size() ? by_letter_[letter] : blanks_;
  }

 private:
  CellSet blanks_;
  std::vector<CellSet> by_letter_;
};

}  // namespace wordgrid
