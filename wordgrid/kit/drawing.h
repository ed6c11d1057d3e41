// A grid as people read it.
#pragma once

#include <algorithm>
#include <map>

#include "common/cli/console.h"
#include "common/text/columns.h"
#include "wordgrid/puzzle/written_grid.h"

namespace wordgrid {

// A part of a grid. Rows and columns count from 1, and the last are inside.
struct Window {
  size_t top;
  size_t bottom;
  size_t left;
  size_t right;
};

inline Window whole_of(const WrittenGrid& grid) { return {1, grid.rows, 1, grid.columns}; }

// The path, and so many cells around it.
inline Window window_around(const Path& path, size_t margin, const WrittenGrid& grid) {
  Window window = {grid.rows, 1, grid.columns, 1};
  for (const Cell cell : path) {
    const size_t row = row_of(cell, grid.columns);
    const size_t column = column_of(cell, grid.columns);
    window = {std::min(window.top, row - std::min(row - 1, margin)),
              std::max(window.bottom, std::min(row + margin, grid.rows)),
              std::min(window.left, column - std::min(column - 1, margin)),
              std::max(window.right, std::min(column + margin, grid.columns))};
  }
  return window;
}

// The path's cells are numbered, and with `colour` highlighted too. A hole is a dot.
inline std::string drawing_of(const WrittenGrid& grid, const Window& window, const Path& path = {},
                              bool colour = false) {
  std::map<size_t, size_t> numbers;
  for (const Cell cell : path) {
    const size_t row = row_of(cell, grid.columns) - 1;
    numbers.emplace(row * grid.columns + column_of(cell, grid.columns) - 1, numbers.size() + 1);
  }
  std::vector<size_t> shown;
  for (size_t row = window.top; row <= window.bottom; ++row) {
    for (size_t column = window.left; column <= window.right; ++column) {
      shown.push_back((row - 1) * grid.columns + column - 1);
    }
  }
  size_t tile_width = 1;
  for (const size_t i : shown) tile_width = std::max(tile_width, grid.cell(i).size());
  const size_t cell_width = tile_width + (path.empty() ? 0 : common::concat(path.size()).size()) + 1;

  std::string text;
  for (const size_t i : shown) {
    std::string label = grid.text_of(i);
    const auto step = numbers.find(i);
    if (step != numbers.end()) label += common::concat(step->second);
    text += common::highlighted(label, colour && step != numbers.end());
    text += i % grid.columns + 1 < window.right ? common::padding_for(label, cell_width) : "\n";
  }
  return text;
}

}  // namespace wordgrid
