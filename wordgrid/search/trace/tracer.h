// Decides whether one word lies in the grid. That is NP-hard, so the searches take turns.
#pragma once

#include "wordgrid/search/flood/letter_codes.h"
#include "wordgrid/search/trace/plain_search.h"

namespace wordgrid {

// What the contest never needs, and its entry leaves out.
struct Extras {
  ReachSets::TileStep tile_step;
  TileStarts tile_starts{};
#ifndef CONTEST_ENTRY
  // One more search. The reach sets have followed the word.
  std::function<Verdict(WordView, const ReachSets&, const Budget&, Path&)> clever_search;
#endif
};

// Reach sets rule out most absent words, and lead straight to most others. For the rest, the luckiest of the
// searches sets the cost.
class Tracer {
 public:
  // Some tens of microseconds.
  static constexpr uint64_t first_budget = 1024;

  Tracer(const Grid& grid, bool avx2, Extras extras, Pacer& pacer)
      : pacer_(pacer),
        reach_(grid, avx2, extras.tile_step, pacer),
        plain_search_(grid),
        extras_(std::move(extras)) {}

  // Gives each search so many steps.
  Verdict attempt(WordView word, uint64_t steps) {
    assert(!word.empty());
    if (!reach_.follow(word)) return Verdict::absent;
    Verdict verdict = Verdict::undecided;
    if (word.size() <= ReachSets::longest) {
      verdict = plain_search_.backwards(word, reach_, {pacer_, steps}, path_);
    }
    if (verdict == Verdict::undecided) verdict = plain_search_.forwards(word, {pacer_, steps}, path_);
#ifndef CONTEST_ENTRY
    if (verdict == Verdict::undecided && extras_.clever_search) {
      verdict = extras_.clever_search(word, reach_, {pacer_, steps}, path_);
    }
#endif
    return verdict;
  }

  // Of the word that has just been found.
  const Path& path() const { return path_; }

  ReachSets& reach() { return reach_; }

 private:
  Pacer& pacer_;
  ReachSets reach_;
  PlainSearch plain_search_;
  Extras extras_;
  Path path_;
};

}  // namespace wordgrid
