#include "wordgrid/search/trie/trie_cells.h"

namespace wordgrid {

void TrieCells::read(const WrittenGrid& grid) {
  const Cell stride = Grid::stride_for(grid.columns);
  const size_t size = (grid.rows + 2) * stride + 1;
  steps_ = Grid::steps_for(stride);
  first_codes_.assign(size, 0);
  readings_at_.assign(size, {});
  readings_.clear();
  filled_.clear();
  for (Cell row = 1, index = 0; row <= grid.rows; ++row) {
    for (Cell column = 1; column <= grid.columns; ++column) {
      const Cell cell = row * stride + column;
      const std::u16string_view letters = grid.cell(index++);
      if (letters.empty()) continue;
      filled_.push_back(cell);
      const char code = letters.size() == 1 ? codes_.single_code(letters[0]) : TrieCodes::escape;
      if (code == TrieCodes::escape) {
        read_other(cell, letters);
      } else {
        first_codes_[cell] = 1U << code;
      }
    }
  }

  if (first_codes_around_.size() < size) first_codes_around_.resize(size);
  const uint32_t corner = moves_ == Moves::all ? UINT32_MAX : 0;
  for (const Cell cell : filled_) {
    const uint32_t* const own = &first_codes_[cell];
    const uint32_t* const above = own - stride;
    const uint32_t* const below = own + stride;
    first_codes_around_[cell] = {above[-1] & corner, above[0], above[1] & corner, own[-1], own[1],
                                 below[-1] & corner, below[0], below[1] & corner};
  }
}

void TrieCells::read_other(Cell cell, std::u16string_view letters) {
  const size_t first = readings_.size();
  readings_.emplace_back();
  for (const char16_t letter : letters) {
    if (letter == either) readings_.emplace_back();
    if (letter != either && letter != blank) codes_.append(readings_.back(), letter);
  }
  assert(readings_.size() <= UINT16_MAX);
  readings_at_[cell] = {static_cast<uint16_t>(first), static_cast<uint16_t>(readings_.size() - first)};
  for (const std::string& codes : readings_of(cell)) {
    first_codes_[cell] |= codes.empty() ? UINT32_MAX : 1U << codes[0];
  }
}

}  // namespace wordgrid
