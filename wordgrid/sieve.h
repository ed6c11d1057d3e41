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

#include "wordgrid/byte_search.h"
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
      fates_[length] = find_paths(length, letter);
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

  using Surroundings = std::array<Letter, Grid::directions>;

  struct PathEnd {
    // Bit `cell % 64` of every cell on the path: exact while the path fits an 8×8 square.
    uint64_t visited;
    Cell cell;
    uint32_t previous;
  };

  size_t most_paths(size_t length) const { return 256 + (area_ >> length); }
  Fate find_paths(size_t length, Letter letter);
  Fate start_paths(Letter letter);
  bool passes_through(size_t path, size_t length, Cell cell) const;

  ByteSearch search_;
  Pacer& pacer_;
  size_t area_;
  std::array<Cell, Grid::directions> steps_;
  Word cell_letters_;
  std::vector<Surroundings> cell_surroundings_;

  size_t known_ = 0;
  std::array<Letter, longest_prefix + 1> prefix_{};
  std::array<Fate, longest_prefix + 1> fates_{};
  // The paths of n letters are those from bounds_[n - 1] up to bounds_[n].
  std::array<size_t, longest_prefix + 1> bounds_{};
  std::unique_ptr<PathEnd[]> ends_;
  std::unique_ptr<Surroundings[]> surroundings_;
  std::unique_ptr<uint32_t[]> matches_;
};

}  // namespace wordgrid
