#include "wordgrid/sieve.h"

namespace wordgrid {
namespace {

// For each direction, a mask of surroundings that hides the way back.
constexpr auto all_but_back = [] {
  std::array<uint64_t, Grid::directions> masks{};
  for (size_t i = 0; i < Grid::directions; ++i) {
    const size_t back = std::endian::native == std::endian::little ? Grid::directions - 1 - i : i;
    masks[i] = ~(uint64_t{0xFF} << 8 * back);
  }
  return masks;
}();

}  // namespace

Sieve::Sieve(const Grid& grid, common::Simd simd, Pacer& pacer)
    : avx2_(use_avx2(simd)),
      pacer_(pacer),
      area_(grid.area()),
      steps_(grid.steps()),
      cell_letters_(grid.cells_end() + chunk_size, no_letter),
      cell_surroundings_(grid.cells_end()) {
  for (Cell cell = 0; cell < grid.cells_end(); ++cell) {
    if (grid.letters_at(cell).size() == 1) cell_letters_[cell] = grid.letters_at(cell)[0];
  }
  for (Cell cell = 0; cell < grid.cells_end(); ++cell) {
    if (cell_letters_[cell] == no_letter) continue;
    auto* const around = reinterpret_cast<uint8_t*>(&cell_surroundings_[cell]);
    std::ranges::transform(grid.steps(), around, [letters = cell_letters_.data(), cell](Cell step) { return letters[cell + step]; });
  }

  // Left uninitialized: most of this room is never touched, and so never mapped.
  size_t capacity = chunk_size;
  for (size_t length = 1; length <= longest_prefix; ++length) capacity += most_paths(length);
  ends_ = std::make_unique_for_overwrite<Cell[]>(capacity);
  surroundings_ = std::make_unique_for_overwrite<uint64_t[]>(capacity);
  visited_ = std::make_unique_for_overwrite<uint64_t[]>(capacity);
  // Origins are listed before it is known whether they are too many.
  origins_ = std::make_unique_for_overwrite<uint32_t[]>(capacity + Grid::directions * most_paths(1));
}

Fate Sieve::follow(WordView word) {
  Fate fate = Fate::alive;
  for (size_t length = 0; length < word.size() && fate == Fate::alive; ++length) {
    fate = extend(length, word[length]);
  }
  return fate;
}

std::vector<Cell> Sieve::path(size_t length) const {
  size_t path = bounds_[length - 1];
  while (crosses_itself(path, length)) ++path;
  std::vector<Cell> cells(length);
  for (; length > 0; path = shorter(path)) cells[--length] = ends_[path];
  return cells;
}

// Only the last cell can repeat, because a path that crosses itself is never extended.
bool Sieve::crosses_itself(size_t path, size_t length) const {
  const Cell end = ends_[path];
  for (; length > 1; --length) {
    path = shorter(path);
    if (ends_[path] == end) return true;
  }
  return false;
}

template <class Lanes>
LANES_INLINE Fate Sieve::start_paths(Letter letter) {
  uint32_t* const cells = origins_.get();
  const auto count = static_cast<size_t>(
      find_all<Lanes>(cell_letters_.data(), 0, cell_surroundings_.size(), static_cast<char>(letter), cells) - cells);
  pacer_.spend(area_ / 64);
  if (count > most_paths(1)) return Fate::crowded;
  for (size_t path = 0; path < count; ++path) {
    ends_[path] = cells[path];
    visited_[path] = uint64_t{1} << cells[path] % 64;
    surroundings_[path] = cell_surroundings_[cells[path]];
  }
  bounds_[1] = count;
  return count > 0 ? Fate::alive : Fate::dead;
}

template <class Lanes>
LANES_INLINE Fate Sieve::find_paths(size_t length, Letter letter) {
  if (length == 0) return start_paths<Lanes>(letter);
  uint64_t* const surroundings = surroundings_.get();
  uint32_t* const origins = origins_.get();
  const size_t first = bounds_[length];
  const auto last = static_cast<size_t>(find_all<Lanes>(surroundings, Grid::directions * bounds_[length - 1], Grid::directions * first,
                                                        static_cast<char>(letter), origins + first) - origins);
  if (last == first) return Fate::dead;
  if (length == longest_prefix || last - first > most_paths(length + 1)) return Fate::crowded;
  bounds_[length + 1] = last;

  uint64_t any_alive = 0;
  for (size_t path = first; path < last; ++path) {
    const size_t before = origins[path] / Grid::directions;
    const size_t direction = origins[path] % Grid::directions;
    const Cell cell = ends_[before] + steps_[direction];
    ends_[path] = cell;
    visited_[path] = visited_[before] | uint64_t{1} << cell % 64;
    // A path that crosses itself stays in the list with nowhere to go. Removing it would make every store's
    // address wait for the path before.
    uint64_t alive = visited_[path] != visited_[before] ? ~uint64_t{0} : 0;
    if (length >= 8 && !crosses_itself(path, length + 1)) [[unlikely]] alive = ~uint64_t{0};
    surroundings[path] = cell_surroundings_[cell] & all_but_back[direction] & alive;
    any_alive |= alive;
  }
  pacer_.spend(1 + (last - first) / 4);
  return any_alive != 0 ? Fate::alive : Fate::dead;
}

WITH_AVX2 Fate Sieve::find_paths_with_avx2(size_t length, Letter letter) { return find_paths<Avx2Lanes>(length, letter); }

Fate Sieve::find_paths_portably(size_t length, Letter letter) { return find_paths<PortableLanes>(length, letter); }

}  // namespace wordgrid
