#include "wordgrid/search/prefix_paths.h"

#include <algorithm>

namespace wordgrid {

PrefixPaths::PrefixPaths(const Grid& grid)
    : steps_(grid.steps()),
      cell_letters_(grid.cells_end() + chunk_size, no_letter),
      cell_surroundings_(grid.cells_end()) {
  Letter* const letters = cell_letters_.data();
  for (Cell cell = 0; cell < grid.cells_end(); ++cell) {
    if (grid.letters_at(cell).size() == 1) letters[cell] = grid.letters_at(cell)[0];
  }
  for (Cell cell = 0; cell < grid.cells_end(); ++cell) {
    if (letters[cell] == no_letter) continue;
    std::array<Letter, Grid::directions> around{};
#pragma GCC unroll 8
    for (size_t i = 0; i < Grid::directions; ++i) around[i] = letters[cell + steps_[i]];
    cell_surroundings_[cell] = std::bit_cast<uint64_t>(around);
  }

  // With about eight different letters the paths neither thin out nor multiply. A word is then too rare for
  // the tracer to find at once, and lists of this size are still the cheaper way.
  const size_t steady_paths = std::min<size_t>(grid.area() / 5, 8192);
  size_t capacity = chunk_size;
  for (size_t length = 1; length <= longest_prefix; ++length) {
    most_paths_[length] = 256 + std::max(grid.area() >> length, steady_paths);
    capacity += most_paths_[length];
  }
  // Left uninitialized: most of this room is never touched, and so never mapped.
  ends_ = std::make_unique_for_overwrite<Cell[]>(capacity);
  surroundings_ = std::make_unique_for_overwrite<uint64_t[]>(capacity);
  visited_ = std::make_unique_for_overwrite<uint64_t[]>(capacity);
  // Origins are listed before it is known whether they are too many.
  origins_ = std::make_unique_for_overwrite<uint32_t[]>(capacity + Grid::directions * most_paths_[1]);
}

std::vector<Cell> PrefixPaths::path(size_t length) const {
  size_t path = bounds_[length - 1];
  while (crosses_itself(path, length)) ++path;
  std::vector<Cell> cells(length);
  for (; length > 0; path = origins_[path] / Grid::directions) cells[--length] = ends_[path];
  return cells;
}

Fate PrefixPaths::start_paths(Letter letter) {
  uint32_t* const cells = origins_.get();
  const auto count =
      static_cast<size_t>(find_all<PortableLanes>(cell_letters_.data(), 0, cell_surroundings_.size(),
                                                  static_cast<char>(letter), cells) -
                          cells);
  if (count > most_paths_[1]) return Fate::crowded;
  for (size_t path = 0; path < count; ++path) {
    ends_[path] = cells[path];
    visited_[path] = uint64_t{1} << cells[path] % 64;
    surroundings_[path] = cell_surroundings_[cells[path]];
  }
  bounds_[1] = count;
  return count > 0 ? Fate::alive : Fate::dead;
}

// A path of more than eight cells may only seem to cross itself, having met another cell with the same bit.
Fate PrefixPaths::revive_long_paths(size_t length) {
  Fate fate = Fate::dead;
  for (size_t path = bounds_[length - 1]; path < bounds_[length]; ++path) {
    if (surroundings_[path] == 0 && crosses_itself(path, length)) continue;
    surroundings_[path] = cell_surroundings_[ends_[path]] & all_but_back[origins_[path] % Grid::directions];
    fate = Fate::alive;
  }
  return fate;
}

// Only the last cell can repeat, because a path that crosses itself is never extended.
bool PrefixPaths::crosses_itself(size_t path, size_t length) const {
  const Cell end = ends_[path];
  for (; length > 1; --length) {
    path = origins_[path] / Grid::directions;
    if (ends_[path] == end) return true;
  }
  return false;
}

}  // namespace wordgrid
