#include "wordgrid/puzzle/grid.h"

#include <algorithm>

namespace wordgrid {

bool is_path_of(const Grid& grid, const Path& path, WordView word) {
  for (size_t i = 0; i < path.size(); ++i) {
    if (path[i] >= grid.cells_end()) return false;
    const WordView letters = grid.letters_at(path[i]);
    if (letters.empty() || word.empty()) return false;
    if (grid.is_choice(path[i]) ? !grid.may_choose(path[i], word[0]) : !word.starts_with(letters)) {
      return false;
    }
    if (i > 0 && std::ranges::count(grid.steps(), path[i] - path[i - 1]) == 0) return false;
    word.remove_prefix(letters.size());
  }
  Path cells = path;
  std::ranges::sort(cells);
  return word.empty() && std::ranges::adjacent_find(cells) == cells.end();
}

}  // namespace wordgrid
