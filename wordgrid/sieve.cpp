#include "wordgrid/sieve.h"

namespace wordgrid {

Sieve::Sieve(const Grid& grid, common::Simd simd, Pacer& pacer)
    : search_(byte_search(simd)),
      pacer_(pacer),
      area_(grid.area()),
      steps_(grid.steps()),
      cell_letters_(grid.cells_end() + search_slack, no_letter),
      cell_surroundings_(grid.cells_end()) {
  for (Cell cell = 0; cell < grid.cells_end(); ++cell) {
    if (grid.letters_at(cell).size() == 1) cell_letters_[cell] = grid.letters_at(cell)[0];
  }
  for (Cell cell = 0; cell < grid.cells_end(); ++cell) {
    if (cell_letters_[cell] == no_letter) continue;
    for (size_t i = 0; i < Grid::directions; ++i)
      cell_surroundings_[cell][i] = cell_letters_[cell + steps_[i]];
  }

  // Left uninitialized: most of this room is never touched, and so never mapped.
  size_t capacity = search_slack;
  for (size_t length = 1; length <= longest_prefix; ++length) capacity += most_paths(length);
  ends_ = std::make_unique_for_overwrite<PathEnd[]>(capacity);
  surroundings_ = std::make_unique_for_overwrite<Surroundings[]>(capacity);
  matches_ = std::make_unique_for_overwrite<uint32_t[]>(Grid::directions * most_paths(1) + search_slack);
}

Fate Sieve::follow(WordView word) {
  Fate fate = Fate::alive;
  for (size_t length = 0; length < word.size() && fate == Fate::alive; ++length) {
    fate = extend(length, word[length]);
  }
  return fate;
}

std::vector<Cell> Sieve::path(size_t length) const {
  std::vector<Cell> cells(length);
  for (size_t at = bounds_[length - 1]; length > 0; at = ends_[at].previous) cells[--length] = ends_[at].cell;
  return cells;
}

Fate Sieve::start_paths(Letter letter) {
  const size_t count =
      search_.find_all(cell_letters_.data(), cell_surroundings_.size(), letter, matches_.get());
  pacer_.spend(area_ / 64);
  if (count > most_paths(1)) return Fate::crowded;
  for (size_t i = 0; i < count; ++i) {
    const Cell cell = matches_[i];
    ends_[i] = {uint64_t{1} << cell % 64, cell, 0};
    surroundings_[i] = cell_surroundings_[cell];
  }
  bounds_[1] = count;
  return count > 0 ? Fate::alive : Fate::dead;
}

Fate Sieve::find_paths(size_t length, Letter letter) {
  if (length == 0) return start_paths(letter);
  const size_t first = bounds_[length - 1];
  const size_t last = bounds_[length];
  const size_t count =
      search_.find_all(&surroundings_[first], (last - first) * Grid::directions, letter, matches_.get());
  pacer_.spend(1 + (last - first) / 8);
  if (count == 0) return Fate::dead;
  if (length == longest_prefix || count > most_paths(length + 1)) return Fate::crowded;

  const bool visited_is_exact = length < 8;
  size_t next = last;
  for (size_t i = 0; i < count; ++i) {
    const size_t previous = first + matches_[i] / Grid::directions;
    const Cell cell = ends_[previous].cell + steps_[matches_[i] % Grid::directions];
    const uint64_t visited = ends_[previous].visited;
    const uint64_t bit = uint64_t{1} << cell % 64;
    ends_[next] = {visited | bit, cell, static_cast<uint32_t>(previous)};
    surroundings_[next] = cell_surroundings_[cell];
    // A path that crosses itself is written too, and then overwritten: cheaper than a branch.
    bool crosses = (visited & bit) != 0;
    if (!visited_is_exact && crosses) crosses = passes_through(previous, length, cell);
    next += !crosses;
  }
  bounds_[length + 1] = next;
  return next > last ? Fate::alive : Fate::dead;
}

bool Sieve::passes_through(size_t path, size_t length, Cell cell) const {
  for (; length > 0 && ends_[path].cell != cell; --length) path = ends_[path].previous;
  return length > 0;
}

}  // namespace wordgrid
