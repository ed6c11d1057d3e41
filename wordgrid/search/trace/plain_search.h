// The depth-first search for one word, within a budget. It can go forwards, or backwards through reach sets:
//
//   The grid   Its cells   Prefix   Reach set   Backwards, for CATS
//   T A T      1 2 3       CATS     6           start at 6
//   O C S      4 5 6       CAT      1 3         of these, 3 touches 6
//   T E A      7 8 9       CA       2 9         of these, 2 touches 3
//                          C        5           5 touches 2, so the path is 5 2 3 6
//
// Backwards, every cell has a walk behind it. The search turns back only where it meets its own path, so it
// usually takes one step for each letter. At worst either direction takes exponential time.
//
// The stack is on the heap, since a word may be as long as the grid is large.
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
  // Backwards through the word's reach sets. The sets follow only the first letters of a very long word, so
  // the rest of such a word is searched forwards first.
  Verdict through_reach(WordView word, const ReachSets& reach, Budget budget, Path& path);
  // Keeps as much of another word's path as fits this one, and looks briefly for the rest. Among blanks that
  // usually succeeds. Changes the path only if it returns true.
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
  // `untried_` is 0 for a cell off the path. On the path it has this bit, and one for each direction still to
  // try.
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
