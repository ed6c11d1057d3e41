// The plain depth-first search for one word, with a budget. Its stack is on the heap, for long words.
#pragma once

#include "wordgrid/search/period.h"
#include "wordgrid/search/reach/reach_sets.h"

namespace wordgrid {

class PlainSearch {
 public:
  PlainSearch(const Grid& grid, const ReachSets& reach)
      : grid_(grid),
        period_(grid),
        has_long_tiles_(reach.letters().longest_cell > 1),
        untried_(grid.cells_end()),
        stocks_(reach.clusters().stocks()) {}

  // From the first letter, with cells and neighbours in reading order.
  Verdict forwards(WordView word, const Budget& budget, Path& path);
  // Backwards through the word's reach sets. There every cell has a walk behind it, so the search turns back
  // only where it meets itself. A word that is longer than the sets go is first finished from where they end.
  Verdict through_reach(WordView word, const ReachSets& reach, Budget budget, Path& path);
  // Keeps as much of another word's path as fits this one, and looks briefly for the rest. Among blanks that
  // mostly works. Changes the path only if it returns true.
  bool mend(WordView word, const Budget& budget, Path& path);

 private:
  Verdict search_around(Cell anchor, size_t length, WordView word, const ReachSets& reach,
                        const Budget& budget, Path& path);
  Verdict search_from_ends(size_t length, WordView word, const ReachSets& reach, Budget& budget, Path& path);
  template <class Guide>
  Verdict search_from(Cell start, size_t left, size_t left_at_turn, Guide guide, const Budget& budget,
                      Path& path);

  const Grid& grid_;
  Period period_;
  bool has_long_tiles_;
  // By cell: 0 off the path, and otherwise this bit and one for each direction still to try.
  static constexpr unsigned on_path = 1 << directions;
  std::vector<uint16_t> untried_;
  // By zone, the choices that the path has not used.
  std::vector<int> stocks_;
  // Working room.
  std::vector<Cell> cells_;
  std::vector<Cell> anchors_;
  Path rest_;
};

}  // namespace wordgrid
