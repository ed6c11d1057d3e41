// Decides whether one word lies in the grid. That is NP-hard, so three searches take turns, and a word costs
// about as much as the one that suits it best. Reach sets rule out most absent words before any of them.
#pragma once

#include <optional>

#include "wordgrid/search/trace/hard/hard_search.h"

namespace wordgrid {

class Tracer {
 public:
  Tracer(const Grid& grid, Pacer& pacer)
      : grid_(grid), pacer_(pacer), reach_(grid, pacer), plain_search_(grid, reach_) {}

  // The length of a prefix of the word that begins no word of the grid, as far as that is quick to see; else
  // 0.
  size_t dead_length(WordView word) {
    if (reach_.clusters().empty()) return reach_.dead_length(word);
    if (word == found_) return 0;
    if (const size_t length = reach_.letters().unaffordable_length(word)) return length;
    if (!plain_search_.mend(word, {pacer_, tuning::first_budget}, path_)) return reach_.dead_length(word);
    found_ = word;
    return 0;
  }

  // Gives each search so many steps.
  Verdict attempt(WordView word, uint64_t steps) {
    assert(!word.empty());
    if (word == found_) return Verdict::found;
    if (reach_.dead_length(word) > 0) return Verdict::absent;
    found_.clear();
    const uint64_t share = reach_.clusters().empty() ? 1 : tuning::share_among_clusters;
    Verdict verdict = plain_search_.through_reach(word, reach_, {pacer_, share * steps}, path_);
    if (verdict == Verdict::undecided) verdict = plain_search_.forwards(word, {pacer_, steps}, path_);
    if (verdict != Verdict::undecided) return verdict;
    if (!hard_search_) hard_search_.emplace(grid_, reach_);
    return hard_search_->run(word, {pacer_, steps}, path_);
  }

  // Takes as long as it must.
  bool trace(WordView word) {
    Verdict verdict = Verdict::undecided;
    for (uint64_t steps = tuning::first_budget; verdict == Verdict::undecided;
         steps *= tuning::budget_growth) {
      verdict = attempt(word, steps);
    }
    return verdict == Verdict::found;
  }

  // Of the word that has just been found.
  const Path& path() const { return path_; }

 private:
  const Grid& grid_;
  Pacer& pacer_;
  ReachSets reach_;
  PlainSearch plain_search_;
  // Made when first needed, which in most runs is never.
  std::optional<HardSearch> hard_search_;
  Path path_;
  // The word that `path_` was mended to spell, if any.
  Word found_;
};

}  // namespace wordgrid
