// Decides exactly whether one word lies in the grid, which is NP-hard. Reach sets rule out most absent words,
// and lead straight to most others. Then the searches take turns, so the luckiest of them sets the cost.
#pragma once

#include "wordgrid/search/trace/plain_search.h"

namespace wordgrid {

// What the contest never needs, and its entry leaves out.
struct Extras {
  ReachSets::TileStep tile_step;
  // One more search. The reach sets have followed the word.
  std::function<Verdict(WordView, const ReachSets&, const Budget&, Path&)> clever_search;
};

class Tracer {
 public:
  // Some tens of microseconds.
  static constexpr uint64_t first_budget = 1024;

  Tracer(const Grid& grid, bool avx2, Extras extras, Pacer& pacer)
      : pacer_(pacer),
        reach_(grid, avx2, std::move(extras.tile_step), pacer),
        plain_search_(grid),
        clever_search_(std::move(extras.clever_search)) {}

  // Gives each search so many steps.
  Verdict attempt(WordView word, uint64_t steps) {
    assert(!word.empty());
    if (!reach_.follow(word)) return Verdict::absent;
    Verdict verdict = Verdict::undecided;
    if (word.size() <= ReachSets::longest) {
      verdict = plain_search_.backwards(word, reach_, {pacer_, steps}, path_);
    }
    if (verdict == Verdict::undecided) verdict = plain_search_.forwards(word, {pacer_, steps}, path_);
    if (verdict == Verdict::undecided && clever_search_) {
      verdict = clever_search_(word, reach_, {pacer_, steps}, path_);
    }
    return verdict;
  }

  // Takes as long as it must.
  bool trace(WordView word) {
    Verdict verdict = Verdict::undecided;
    for (uint64_t steps = first_budget; verdict == Verdict::undecided; steps *= 4) {
      verdict = attempt(word, steps);
    }
    return verdict == Verdict::found;
  }

  // Of the word that has just been found.
  const Path& path() const { return path_; }

  ReachSets& reach() { return reach_; }

 private:
  Pacer& pacer_;
  ReachSets reach_;
  PlainSearch plain_search_;
  decltype(Extras::clever_search) clever_search_;
  Path path_;
};

}  // namespace wordgrid
