#include "wordgrid/puzzle/grid.h"

#include <algorithm>

namespace wordgrid {

Grid::Grid(const WrittenGrid& written, bool fold_yo)
    : alphabet_(written.capitals, fold_yo),
      area_(written.rows * written.columns),
      stride_(static_cast<Cell>((written.columns + 2 + 7) / 16 * 16 + 8)),
      steps_{-stride_ - 1, -stride_, 1 - stride_, -1U, 1, stride_ - 1, stride_, stride_ + 1},
      letters_(written.capitals.size(), no_letter) {
  std::ranges::transform(written.capitals, letters_.begin(),
                         [this](char16_t capital) { return alphabet_.letter_of(capital); });
  const size_t starts_size = (written.rows + 2) * stride_ + 1;
  starts_.reserve(starts_size);
  for (size_t row = 0; row < written.rows; ++row) {
    const uint32_t* const row_starts = written.starts.data() + row * written.columns;
    starts_.resize(cell_at(row + 1, 1), row_starts[0]);
    starts_.insert(starts_.end(), row_starts, row_starts + written.columns);
  }
  starts_.resize(starts_size, written.starts.back());
}

}  // namespace wordgrid
