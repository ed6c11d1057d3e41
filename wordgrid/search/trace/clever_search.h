// The search for words that defeat a plain one. It narrows the cells that can hold each position, rules out
// regions that are too small, and then searches outwards from the rarest position.
#pragma once

#include "wordgrid/search/trace/path_search.h"

namespace wordgrid {

class CleverSearch {
 public:
  CleverSearch(const Grid& grid, bool avx2) : grid_(grid), map_(grid, avx2), search_(grid) {}

  // The reach sets have followed the word.
  Verdict run(WordView word, const ReachSets& reach, const Budget& budget, Path& path);

 private:
  Verdict search_assuming(Candidates candidates, Cell anchor, size_t position, size_t variation,
                          const Budget& budget);
  Verdict search_in_rounds(const Candidates& candidates, uint64_t narrowing_cost, const Budget& budget);

  const Grid& grid_;
  LetterMap map_;
  PathSearch search_;
};

}  // namespace wordgrid
