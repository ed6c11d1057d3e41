// The search for words that defeat a plain one. Take a grid of A's with a single B, and a word of twenty A's,
// B and B. A plain search tries every path of twenty A's before it meets a B. This search
//
//   1. counts letters, which here is enough: the word needs two B's and the grid has one;
//   2. narrows the cells that can hold each position of the word (candidates.h);
//   3. drops the regions that are too small for the word (region.h);
//   4. grows a path both ways from the position with the fewest cells (path_search.h).
//
// A cell that is tried for that position is called an anchor. The first three steps take some passes over the
// grid for each letter. The last can take exponential time, and stops when the budget is spent.
#pragma once

#include "wordgrid/search/trace/hard/path_search.h"

namespace wordgrid {

class HardSearch {
 public:
  HardSearch(const Grid& grid, const ReachSets& reach);

  // The reach sets must have followed the word.
  Verdict run(WordView word, const Budget& budget, Path& path);

 private:
  Verdict search_assuming(Candidates candidates, Cell anchor, size_t position, size_t variation,
                          const Budget& budget);
  Verdict search_in_rounds(const Candidates& candidates, uint64_t narrowing_cost, const Budget& budget);

  const Grid& grid_;
  const ReachSets& reach_;
  Supply supply_;
  PathSearch search_;
};

}  // namespace wordgrid
