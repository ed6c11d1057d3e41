// Settles words by keeping, for each prefix of the current one, every path that spells it.
//
// Neighbours in a sorted dictionary share most of their prefix, so each costs a letter or two. A path carries
// the eight letters around its end, which makes extending all paths by a letter one search for a byte.
// In an ordinary grid every letter halves the paths or better. Where they do not thin out, the sieve gives
// the prefix up as crowded; that bounds its memory by the size of the grid. It reads tiles as holes.
#pragma once

#include <array>
#include <memory>
#include <vector>

#include "wordgrid/lanes.h"
#include "wordgrid/grid.h"
#include "wordgrid/pacer.h"

namespace wordgrid {

enum class Fate : uint8_t { alive, dead, crowded };

class Sieve {
 public:
  Sieve(const Grid& grid, common::Simd simd, Pacer& pacer);

  // Cuts the current prefix to `length` letters, which must be alive, and adds `letter`.
  Fate extend(size_t length, Letter letter) {
    if (length >= known_ || prefix_[length] != letter) {
      prefix_[length] = letter;
      known_ = length + 1;
      fates_[length] = avx2_ ? find_paths_with_avx2(length, letter) : find_paths_portably(length, letter);
    }
    return fates_[length];
  }

  // Makes `word` the current prefix, as far as it is alive.
  Fate follow(WordView word);

  // Both require that the first `length` letters are alive.
  WordView prefix(size_t length) const { return {prefix_.data(), length}; }
  std::vector<Cell> path(size_t length) const;

 private:
  static constexpr size_t longest_prefix = 60;

  size_t most_paths(size_t length) const { return 256 + (area_ >> length); }
  template <class Lanes>
  Fate start_paths(Letter letter);
  template <class Lanes>
  Fate find_paths(size_t length, Letter letter);
  WITH_AVX2 Fate find_paths_with_avx2(size_t length, Letter letter);
  Fate find_paths_portably(size_t length, Letter letter);
  size_t shorter(size_t path) const { return origins_[path] / Grid::directions; }
  bool crosses_itself(size_t path, size_t length) const;

  bool avx2_;
  Pacer& pacer_;
  size_t area_;
  std::array<Cell, Grid::directions> steps_;
  Word cell_letters_;
  // The letters around each cell, a byte for each direction.
  std::vector<uint64_t> cell_surroundings_;

  size_t known_ = 0;
  std::array<Letter, longest_prefix + 1> prefix_{};
  std::array<Fate, longest_prefix + 1> fates_{};
  // The paths of n letters are those from bounds_[n - 1] up to bounds_[n].
  std::array<size_t, longest_prefix + 1> bounds_{};
  // For each path: its last cell; the letters that it can go on to; the byte of `surroundings_` that it came
  // from; and bit `cell % 64` of all its cells, which tells them apart while the path fits an 8×8 square.
  std::unique_ptr<Cell[]> ends_;
  std::unique_ptr<uint64_t[]> surroundings_;
  std::unique_ptr<uint32_t[]> origins_;
  std::unique_ptr<uint64_t[]> visited_;
};

}  // namespace wordgrid
