// The puzzle: a rectangle of cells, each a letter, a tile of several letters or a hole.
#pragma once

#include "common/text/padded_text.h"
#include "wordgrid/puzzle/alphabet.h"

namespace wordgrid {

// An index into the grid and the border of holes around it, which saves every test for an edge.
using Cell = uint32_t;
using Path = std::vector<Cell>;

inline constexpr size_t longest_side = 1000;
inline constexpr size_t directions = 8;

class Grid {
 public:
  // All holes at first.
  Grid(size_t rows, size_t columns, Alphabet alphabet)
      : alphabet_(std::move(alphabet)),
        area_(rows * columns),
        stride_(static_cast<Cell>((columns + 8) / 8 * 8)),
        steps_{~stride_, -stride_, 1 - stride_, -1U, 1, stride_ - 1, stride_, stride_ + 1},
        lone_letters_(std::string((rows + 2) * stride_ + 1, '\0')) {
    assert(area_ > 0 && rows <= longest_side && columns <= longest_side);
    for (Letter letter = 0; letter <= most_letters; ++letter) letters_ += letter;
  }

  // Fills a hole.
  void put(Cell cell, WordView letters) {
    if (letters.size() == 1) lone_letters_[cell] = static_cast<char>(letters[0]);
#ifndef CONTEST_ENTRY
    if (letters.size() <= 1) return;
    tile_starts_.resize(cells_end());
    tile_starts_[cell] = static_cast<uint32_t>(letters_.size());
    letters_.append(letters) += no_letter;
#endif
  }

  const Alphabet& alphabet() const { return alphabet_; }
  size_t area() const { return area_; }
#ifndef CONTEST_ENTRY
  size_t rows() const { return cells_end() / stride_ - 2; }
  size_t columns() const { return area_ / rows(); }
#endif

  // From one row to the next. A multiple of 8, so that with a bit for each cell a row is whole bytes.
  Cell stride() const { return stride_; }
  Cell cells_end() const { return static_cast<Cell>(lone_letters_.size()); }
  // Rows and columns count from 1.
  Cell cell_at(size_t row, size_t column) const { return static_cast<Cell>(row * stride_ + column); }
  // Adding a step to a cell gives a neighbour, in reading order. The backward steps wrap around.
  const std::array<Cell, directions>& steps() const { return steps_; }

  // A byte for each cell: its letter, or `no_letter` for a hole or a tile.
  common::PaddedView lone_letters() const { return lone_letters_.view(); }
  bool has_tiles() const { return !tile_starts_.empty(); }

  // Empty for a hole.
  WordView letters_at(Cell cell) const {
    const auto lone = static_cast<uint8_t>(lone_letters_.text()[cell]);
    if (lone != no_letter) return {&letters_[lone], 1};
    return has_tiles() ? &letters_[tile_starts_[cell]] : WordView();
  }

 private:
  Alphabet alphabet_;
  size_t area_;
  Cell stride_;
  std::array<Cell, directions> steps_;
  common::PaddedText lone_letters_;
  // Every letter once, from `no_letter` up, and then the tiles, each ended by `no_letter`.
  Word letters_;
  std::vector<uint32_t> tile_starts_;
};

}  // namespace wordgrid
