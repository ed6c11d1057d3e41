// A grid as people read it.
#pragma once

#include <algorithm>
#include <map>

#include "common/cli/console.h"
#include "common/text/columns.h"
#include "wordgrid/puzzle/written_grid.h"

namespace wordgrid {

// The path's cells are numbered, and with `colour` highlighted too. A hole is a dot.
inline std::string drawing_of(const WrittenGrid& grid, const std::vector<Cell>& path = {},
                              bool colour = false) {
  std::map<size_t, size_t> numbers;
  for (const Cell cell : path) {
    const size_t row = row_of(cell, grid.columns) - 1;
    numbers.emplace(row * grid.columns + column_of(cell, grid.columns) - 1, numbers.size() + 1);
  }
  const size_t area = grid.rows * grid.columns;
  size_t tile_width = 1;
  for (size_t i = 0; i < area; ++i) tile_width = std::max(tile_width, grid.cell(i).size());
  const size_t cell_width = tile_width + (path.empty() ? 0 : common::concat(path.size()).size()) + 1;

  std::string text;
  for (size_t i = 0; i < area; ++i) {
    std::string label = grid.text_of(i);
    const auto step = numbers.find(i);
    if (step != numbers.end()) label += common::concat(step->second);
    text += common::highlighted(label, colour && step != numbers.end());
    text += (i + 1) % grid.columns > 0 ? common::padding_for(label, cell_width) : "\n";
  }
  return text;
}

}  // namespace wordgrid
