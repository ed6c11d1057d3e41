// Decides exactly whether one word lies in the grid. That is NP-hard, so every attempt has a budget.
#pragma once

#include <vector>

#include "wordgrid/search/path_search.h"

namespace wordgrid {

class Tracer {
 public:
  Tracer(const Grid& grid, Pacer& pacer) : grid_(grid), pacer_(pacer), map_(grid), search_(grid) {}

  // Requires a word that is not empty.
  Verdict trace(WordView word, uint64_t steps = Budget::unlimited);

  // Requires that the last trace has found its word.
  std::vector<Cell> path() const { return search_.path(); }

 private:
  Verdict glance(const Candidates& candidates, const Budget& budget);
  Verdict search_assuming(Candidates candidates, Cell anchor, size_t position, size_t variation,
                          const Budget& budget);
  Verdict search_in_rounds(const Candidates& candidates, uint64_t narrowing_cost, const Budget& budget);

  const Grid& grid_;
  Pacer& pacer_;
  LetterMap map_;
  PathSearch search_;
};

}  // namespace wordgrid
