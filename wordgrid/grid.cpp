#include "wordgrid/grid.h"

#include <algorithm>

namespace wordgrid {

Grid::Grid(const Board& board, bool fold_yo)
    : alphabet_(board.capitals, fold_yo),
      area_(board.rows * board.columns),
      stride_(static_cast<Cell>((board.columns + 2 + 7) / 16 * 16 + 8)),
      steps_{-stride_ - 1, -stride_, 1 - stride_, -1U, 1, stride_ - 1, stride_, stride_ + 1},
      letters_(board.capitals.size(), no_letter) {
  std::ranges::transform(board.capitals, letters_.begin(),
                         [this](char16_t capital) { return alphabet_.letter_of(capital); });
  const size_t starts_size = (board.rows + 2) * stride_ + 1;
  starts_.reserve(starts_size);
  for (size_t row = 0; row < board.rows; ++row) {
    const uint32_t* const row_starts = board.starts.data() + row * board.columns;
    starts_.resize(cell_at(row + 1, 1), row_starts[0]);
    starts_.insert(starts_.end(), row_starts, row_starts + board.columns);
  }
  starts_.resize(starts_size, board.starts.back());
}

}  // namespace wordgrid
