// Decides whether one word lies in the grid. That is NP-hard, so the searches take turns.
#pragma once

#include "wordgrid/search/trace/plain_search.h"
#ifndef CONTEST_ENTRY
#include "wordgrid/search/reach/tiles.h"
#include "wordgrid/search/trace/clever_search.h"
#endif

namespace wordgrid {

// Reach sets rule out most absent words, and lead straight to most others. For the rest, the luckiest of the
// searches sets the cost.
class Tracer {
 public:
  // Some tens of microseconds.
  static constexpr uint64_t first_budget = 1024;

  Tracer(const Grid& grid, bool avx2, Pacer& pacer)
      : pacer_(pacer), reach_(grid, avx2, pacer), plain_search_(grid) {
#ifndef CONTEST_ENTRY
    reach_.tile_step = tile_step_for(grid, avx2);
    make_clever_search_ = [&grid, avx2] { return std::make_unique<CleverSearch>(grid, avx2); };
#endif
  }

  // Gives each search so many steps.
  Verdict attempt(WordView word, uint64_t steps) {
    assert(!word.empty());
    if (reach_.dead_length(word) > 0) return Verdict::absent;
    Verdict verdict = Verdict::undecided;
    if (word.size() <= ReachSets::longest) {
      verdict = plain_search_.backwards(word, reach_, {pacer_, steps}, path_);
    }
    if (verdict == Verdict::undecided) verdict = plain_search_.forwards(word, {pacer_, steps}, path_);
#ifndef CONTEST_ENTRY
    if (verdict == Verdict::undecided) {
      if (!clever_search_) clever_search_ = make_clever_search_();
      verdict = clever_search_->run(word, reach_, {pacer_, steps}, path_);
    }
#endif
    return verdict;
  }

#ifndef CONTEST_ENTRY
  // Takes as long as it must.
  bool trace(WordView word) {
    Verdict verdict = Verdict::undecided;
    for (uint64_t steps = first_budget; verdict == Verdict::undecided; steps *= 4) {
      verdict = attempt(word, steps);
    }
    return verdict == Verdict::found;
  }
#endif

  // Of the word that has just been found.
  const Path& path() const { return path_; }

  ReachSets& reach() { return reach_; }

 private:
  Pacer& pacer_;
  ReachSets reach_;
  PlainSearch plain_search_;
  Path path_;
#ifndef CONTEST_ENTRY
  // Made when first needed, which in most runs is never.
  std::function<std::unique_ptr<CleverSearch>()> make_clever_search_;
  std::unique_ptr<CleverSearch> clever_search_;
#endif
};

}  // namespace wordgrid
