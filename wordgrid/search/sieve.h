// Settles the lines of a dictionary where they lie. Each line resumes where it parts from the line before,
// and a dead prefix takes all the following lines that share it along, unread. That is right for lines in any
// order, and fast for sorted ones.
#pragma once

#include <functional>
#include <string_view>

#include "wordgrid/search/line_index.h"
#include "wordgrid/search/pacer.h"
#include "wordgrid/search/prefix_paths.h"

namespace wordgrid {

class Sieve {
 public:
  struct Outlets {
    // The word is the first `length` letters of `paths()`.
    std::function<void(std::string_view spelling, size_t length)> alive;
    // A line that is crowded or has more in it than letters. This may `follow` its word.
    std::function<void(std::string_view entry)> unsettled;
  };

  Sieve(const Grid& grid, common::Simd simd, Pacer& pacer, Outlets outlets);

  // Whether `sift` can take the lines, and whether they are sorted enough to gain from it.
  static bool suits(const LineIndex& lines);

  // `following` is the text after the lines. Returns the size of the whole lines at its start that the last
  // dead prefix rules out as well.
  size_t sift(const LineIndex& lines, std::string_view following);

  // Makes `word` the current word of `paths()`, as far as it is alive.
  Fate follow(WordView word);

  const PrefixPaths& paths() const { return paths_; }

 private:
  template <class Lanes>
  size_t sift_with(const LineIndex& lines, std::string_view following);
  WITH_AVX2 size_t sift_with_avx2(const LineIndex& lines, std::string_view following);
  template <class Lanes>
  Fate follow_with(WordView word);
  WITH_AVX2 Fate follow_with_avx2(WordView word);

  const Alphabet& alphabet_;
  bool avx2_;
  Pacer& pacer_;
  // Roughly what a line costs, which grows with the grid.
  uint64_t steps_per_line_;
  Outlets outlets_;
  PrefixPaths paths_;
};

}  // namespace wordgrid
