// Lays given words along paths in an empty board.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "common/random.h"
#include "wordgrid/puzzle/shape.h"
#include "wordgrid/search/pacer.h"

namespace wordgrid {

inline constexpr size_t longest_planted_word = 1000;

// A board in the making.
struct Sketch {
  // A capital for each cell; 0 where there is none yet.
  std::u16string letters;
  // The cells of each planted word.
  std::vector<std::vector<size_t>> paths;
};

// Words may share a cell. Empty if no way was found within the budget; one may still exist.
std::optional<Sketch> plant(const Shape& shape, const std::vector<std::u16string>& words,
                            const Budget& budget, common::Random& random);

}  // namespace wordgrid
