// Which words count, and what they are worth.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>

namespace wordgrid {

// A point a letter; the length squared; or 1, 1, 2, 3, 5, 11 for 3 to 8 or more letters.
enum class Scoring { length, square, boggle };
// Whether a path may step to any of the eight cells around, or only to the four that share a side.
enum class Moves { all, sides };

struct Rules {
  // The fewest letters in a word.
  size_t min_length = 3;
  // Ё reads as Е.
  bool fold_yo = false;
  // A cell that is a lone Q reads as QU.
  bool qu = false;
  Scoring scoring = Scoring::length;
  // É reads as E.
  bool fold_accents = false;
  // I pairs with ı, and İ with i, even in a grid that has neither ı nor İ.
  bool turkish = false;
  Moves moves = Moves::all;
};

constexpr uint64_t points(Scoring scoring, size_t length) {
  constexpr uint64_t boggle_points[] = {0, 0, 0, 1, 1, 2, 3, 5, 11};
  if (scoring == Scoring::boggle) return boggle_points[std::min<size_t>(length, 8)];
  return scoring == Scoring::square ? uint64_t{length} * length : length;
}

}  // namespace wordgrid
