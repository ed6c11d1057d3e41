// For each letter, the cells that can hold it. The set for U has the cells U, the tiles such as QU, the
// either/or cells such as U/V, and all blanks. The sets are built in one pass over the grid.
#pragma once

#include "wordgrid/search/reach/cell_set.h"

namespace wordgrid {

class CellsByLetter {
 public:
  explicit CellsByLetter(const Grid& grid) : none(grid), long_tiles(grid), cells_(1, none) {
    for (Cell cell = 0; cell < grid.cells_end(); ++cell) {
      const bool is_choice = grid.is_choice(cell);
      const WordView letters = is_choice ? grid.choices_at(cell) : grid.letters_at(cell);
      if (is_choice && letters.empty()) cells_[no_letter].insert(cell);
      if (!is_choice && letters.size() > 1) {
        long_tiles.insert(cell);
        longest_cell = std::max(longest_cell, letters.size());
      }
      blanks_ += is_choice && letters.empty();
      most_in_a_word_ += grid.letters_at(cell).size();
      for (const Letter letter : letters) {
        ++copies_[letter];
        if (letter >= cells_.size()) cells_.resize(letter + size_t{1}, none);
        cells_[letter].insert(cell);
      }
    }
    for (CellSet& cells : cells_) {
      if (grid.alphabet().has_blanks()) cells |= cells_[no_letter];
      counts_.push_back(cells.size());
    }
  }

  const CellSet& with(Letter letter) const { return cells_[place_of(letter)]; }
  size_t count_of(Letter letter) const { return counts_[place_of(letter)]; }

  // The length of the word's first prefix that needs more letters than the grid has; 0 if there is none.
  size_t unaffordable_length(WordView word) const {
    PerLetter<uint32_t> needed{};
    size_t lacking = 0;
    for (size_t length = 1; length <= word.size(); ++length) {
      const size_t place = place_of(word[length - 1]);
      lacking += ++needed[place] > copies_[place];
      if (lacking > blanks_ || length > most_in_a_word_) return length;
    }
    return 0;
  }

  // An empty set, to make others from.
  CellSet none;
  // The cells of more than one letter.
  CellSet long_tiles;
  // In letters.
  size_t longest_cell = 1;

 private:
  // A letter that the grid lacks can lie only on the blanks, which are kept under `no_letter`.
  size_t place_of(Letter letter) const { return letter < cells_.size() ? letter : no_letter; }

  std::vector<CellSet> cells_;
  std::vector<size_t> counts_;
  // How often each letter is in a cell that is no blank.
  PerLetter<uint32_t> copies_{};
  size_t blanks_ = 0;
  size_t most_in_a_word_ = 0;
};

}  // namespace wordgrid
