// Every path that spells each prefix of the current word.
//
// A path carries the eight letters around its end, so extending all the paths of a prefix is one search for a
// byte. In an ordinary grid each letter halves the paths or better. Where they multiply instead, the prefix
// is given up as crowded, which bounds the memory by the size of the grid. Tiles are read as holes.
#pragma once

#include <array>
#include <memory>
#include <vector>

#include "wordgrid/puzzle/grid.h"
#include "wordgrid/search/lanes.h"

namespace wordgrid {

enum class Fate { alive, dead, crowded };

class PrefixPaths {
 public:
  explicit PrefixPaths(const Grid& grid);

  // Cuts the current word to `length` letters, which must be alive, and adds `letter`.
  template <class Lanes>
  ALWAYS_INLINE Fate extend(size_t length, Letter letter) {
    if (word_[length] != letter) [[likely]] {
      word_[length] = letter;
      word_[length + 1] = no_letter;
      fates_[length] = length == 0 ? start_paths(letter) : find_paths<Lanes>(length, letter);
    }
    return fates_[length];
  }

  // Both require that the first `length` letters are alive.
  WordView prefix(size_t length) const { return {word_.data(), length}; }
  std::vector<Cell> path(size_t length) const;

 private:
  static constexpr size_t longest_prefix = 60;

  // For each direction, a mask of surroundings that hides the way back.
  static constexpr auto all_but_back = [] {
    std::array<uint64_t, Grid::directions> masks{};
    for (size_t i = 0; i < Grid::directions; ++i) {
      const size_t back = std::endian::native == std::endian::little ? Grid::directions - 1 - i : i;
      masks[i] = ~(uint64_t{0xFF} << 8 * back);
    }
    return masks;
  }();

  template <class Lanes>
  Fate find_paths(size_t length, Letter letter);
  Fate start_paths(Letter letter);
  Fate revive_long_paths(size_t length);
  bool crosses_itself(size_t path, size_t length) const;

  std::array<Cell, Grid::directions> steps_;
  Word cell_letters_;
  // The letters around each cell, a byte for each direction.
  std::vector<uint64_t> cell_surroundings_;

  // Ends with `no_letter`.
  std::array<Letter, longest_prefix + 2> word_{};
  std::array<Fate, longest_prefix + 1> fates_{};
  // By length. The paths of n letters are those from bounds_[n - 1] up to bounds_[n].
  std::array<size_t, longest_prefix + 2> most_paths_{};
  std::array<size_t, longest_prefix + 1> bounds_{};
  // For each path: its last cell; the letters that it can go on to; the byte of `surroundings_` that it came
  // from; and bit `cell % 64` of all its cells, which tells them apart while the path fits an 8×8 square.
  std::unique_ptr<Cell[]> ends_;
  std::unique_ptr<uint64_t[]> surroundings_;
  std::unique_ptr<uint32_t[]> origins_;
  std::unique_ptr<uint64_t[]> visited_;
};

template <class Lanes>
ALWAYS_INLINE Fate PrefixPaths::find_paths(size_t length, Letter letter) {
  uint64_t* const surroundings = surroundings_.get();
  uint32_t* const origins = origins_.get();
  const size_t first = bounds_[length];
  const uint32_t* const origins_end =
      find_all<Lanes>(surroundings, Grid::directions * bounds_[length - 1], Grid::directions * first,
                      static_cast<char>(letter), origins + first);
  const auto end = static_cast<size_t>(origins_end - origins);
  if (end == first) return Fate::dead;
  if (end - first > most_paths_[length + 1]) [[unlikely]] {
    return Fate::crowded;
  }
  bounds_[length + 1] = end;

  Cell* const ends = ends_.get();
  uint64_t* const visited = visited_.get();
  const uint64_t* const cell_surroundings = cell_surroundings_.data();
  uint64_t new_cells = 0;
  for (size_t path = first; path < end; ++path) {
    const size_t shorter = origins[path] / Grid::directions;
    const size_t direction = origins[path] % Grid::directions;
    const Cell cell = ends[shorter] + steps_[direction];
    const uint64_t before = visited[shorter];
    const uint64_t after = before | uint64_t{1} << cell % 64;
    const uint64_t onward = cell_surroundings[cell] & all_but_back[direction];
    ends[path] = cell;
    visited[path] = after;
    // A path that crosses itself stays in the list with nowhere to go. Removing it would make every store's
    // address wait for the path before.
    surroundings[path] = after != before ? onward : 0;
    new_cells |= after ^ before;
  }
  if (length >= 8) return revive_long_paths(length + 1);
  return new_cells != 0 ? Fate::alive : Fate::dead;
}

}  // namespace wordgrid
