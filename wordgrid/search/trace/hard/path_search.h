// A depth-first search that grows a path both ways from one cell, through the candidates of each position.
//
// It heads for the position with the fewest candidates, where a wrong path fails soonest. For AAZAAAQ in a
// grid with one Z and two Q's, it starts on the Z, goes on to AAAQ, and adds the first two letters last.
//
// A step costs some dozens of tests of cells, and at worst there are exponentially many steps. The stack is
// on the heap, for long words.
#pragma once

#include <array>
#include <vector>

#include "wordgrid/search/trace/hard/candidates.h"
#include "wordgrid/search/trace/plain_search.h"

namespace wordgrid {

class PathSearch {
 public:
  explicit PathSearch(const Grid& grid) : grid_(grid), used_(grid.cells_end()) {}

  // Takes on a word. The candidates must outlive the runs that follow.
  void prepare(const Candidates& candidates);

  // Looks for a path on which `anchor` holds the letter at `position`. Each `variation` breaks ties in its
  // own way, so that a run which got lost is not simply repeated.
  Verdict run(Cell anchor, size_t position, size_t variation, const Budget& budget);

  // Of the word that has just been found.
  Path path() const;

 private:
  struct Frame {
    PartialPath partial;
    Cell cell;
    bool forward;
    // The cells still to try, the most promising last.
    std::array<Cell, directions> moves;
    size_t move_count;
    uint64_t pushed_at;
    bool checked;
  };

  bool grows_forward(const PartialPath& partial) const;
  bool fits(const PartialPath& partial, bool forward, Cell cell) const;
  PartialPath grown(PartialPath partial, bool forward, Cell cell) const;
  size_t count_moves(const PartialPath& partial, bool forward) const;
  void push(const PartialPath& partial, Cell cell, uint64_t now);
  void pop();
  bool look_ahead(Frame& frame, const Budget& budget);
  Verdict explore(const Budget& budget);

  const Grid& grid_;
  const Candidates* candidates_ = nullptr;
  WordView word_;
  // The fewest candidates that any position has before each position, and from it on.
  std::vector<size_t> fewest_before_;
  std::vector<size_t> fewest_from_;
  std::vector<uint8_t> used_;
  std::vector<Frame> frames_;
  size_t variation_ = 0;
  uint64_t check_cost_ = 0;
};

}  // namespace wordgrid
