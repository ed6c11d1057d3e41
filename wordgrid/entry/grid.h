// The grid, as tables that say which ways lead from a cell to a letter.
#pragma once

#include <cstdint>
#include <vector>

#include "wordgrid/entry/russian_text.h"

namespace wordgrid::entry {

// Cells are numbered row by row. Empty cells surround the letters, so no step needs a test for the edge.
// Cell 0 lies before all of them, and touches no letter.
using Cell = uint32_t;

struct Grid {
  // All empty at first.
  explicit Grid(Cell side) : stride(side + 2), size(stride * stride + 1) {
    for (std::vector<uint8_t>& ways : ways_to) ways.resize(size);
  }

  // Rows and columns count from 0.
  void put(Cell row, Cell column, Letter letter) {
    const Cell cell = 1 + (row + 1) * stride + column + 1;
    cells_with[letter].push_back(cell);
    uint8_t* const ways = ways_to[letter].data();
    for (size_t i = 0; i < 8; ++i) ways[cell - steps[i]] |= static_cast<uint8_t>(1 << i);
  }

  Cell stride;
  Cell size;
  // What a step in each direction adds to a cell's number. The backward steps wrap around.
  std::array<Cell, 8> steps = {-stride - 1, -stride, 1 - stride, -1U, 1, stride - 1, stride, stride + 1};
  // By letter.
  std::array<std::vector<Cell>, no_letter> cells_with;
  // By letter and then by cell: a bit for each direction in which the next cell holds that letter.
  std::array<std::vector<uint8_t>, no_letter> ways_to;
};

// The file holds N, and then N rows of N letters.
inline Grid read_grid(const EntryFile& file) {
  constexpr Cell longest_side = 1000;
  RussianText text(file);
  std::vector<std::string> lines;
  for (std::string_view block; lines.size() <= longest_side + 1 && !(block = text.next_block()).empty();) {
    while (!block.empty()) {
      const std::string_view line = text.trimmed(next_line(block));
      if (!line.empty()) lines.emplace_back(line);
    }
  }
  const auto side = static_cast<Cell>(lines.size() - 1);
  if (side == 0 || side > longest_side || lines[0] != std::to_string(side)) {
    text.fail("expected N up to 1000, and N rows");
  }
  Grid grid(side);
  for (Cell row = 0; row < side; ++row) {
    const std::string& line = lines[row + 1];
    for (Cell column = 0; column < side; ++column) {
      if (line.size() != text.bytes_in(side) || text.letter_at(line, column) == no_letter) {
        text.fail("row " + std::to_string(row + 1) + " is not " + lines[0] + " Russian letters");
      }
      grid.put(row, column, text.letter_at(line, column));
    }
  }
  return grid;
}

}  // namespace wordgrid::entry
