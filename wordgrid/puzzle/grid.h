// The puzzle: a rectangle of cells, each a letter, a tile of several letters or a hole.
#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "wordgrid/puzzle/alphabet.h"

namespace wordgrid {

// A grid as its file has it.
struct WrittenGrid {
  size_t rows = 0;
  size_t columns = 0;
  // The cells' capitals, row by row: cell i runs from starts[i] to starts[i + 1].
  std::u16string capitals;
  std::vector<uint32_t> starts = {0};

  std::u16string_view cell(size_t index) const {
    return {capitals.data() + starts[index], starts[index + 1] - starts[index]};
  }
};

// An index into the grid and the border of holes around it, which saves every test for an edge.
using Cell = uint32_t;

class Grid {
 public:
  static constexpr size_t directions = 8;

  Grid(const WrittenGrid& written, bool fold_yo);

  const Alphabet& alphabet() const { return alphabet_; }
  size_t area() const { return area_; }

  // An odd multiple of 8, so that the cells of any 8×8 square differ modulo 64.
  Cell stride() const { return stride_; }
  Cell cells_end() const { return static_cast<Cell>(starts_.size() - 1); }
  // Rows and columns count from 1.
  Cell cell_at(size_t row, size_t column) const { return static_cast<Cell>(row * stride_ + column); }
  Cell row_of(Cell cell) const { return cell / stride_; }
  Cell column_of(Cell cell) const { return cell % stride_; }
  // Adding a step to a cell gives a neighbour; the backward ones wrap around. Steps i and 7 - i are opposite.
  const std::array<Cell, directions>& steps() const { return steps_; }

  // Empty for a hole.
  WordView letters_at(Cell cell) const {
    return {letters_.data() + starts_[cell], starts_[cell + 1] - starts_[cell]};
  }

 private:
  Alphabet alphabet_;
  size_t area_;
  Cell stride_;
  std::array<Cell, directions> steps_;
  Word letters_;
  std::vector<uint32_t> starts_;
};

}  // namespace wordgrid
