#include "wordgrid/puzzle/grid.h"

#include <algorithm>

namespace wordgrid {

size_t letters_spelt(const Grid& grid, Cell cell, WordView word) {
  assert(cell < grid.cells_end() && !word.empty());
  if (grid.is_choice(cell)) return grid.may_choose(cell, word[0]);
  return word.starts_with(grid.letters_at(cell)) ? grid.letters_at(cell).size() : 0;
}

bool is_path_of(const Grid& grid, const Path& path, WordView word) {
  for (size_t i = 0; i < path.size(); ++i) {
    if (path[i] >= grid.cells_end() || word.empty()) return false;
    const size_t letters = letters_spelt(grid, path[i], word);
    if (letters == 0) return false;
    if (i > 0 && std::ranges::count(grid.steps(), path[i] - path[i - 1]) == 0) return false;
    word.remove_prefix(letters);
  }
  Path cells = path;
  std::ranges::sort(cells);
  return word.empty() && std::ranges::adjacent_find(cells) == cells.end();
}

}  // namespace wordgrid
