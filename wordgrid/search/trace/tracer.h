// Decides whether one word lies in the grid. That is NP-hard, and each way of searching has words that defeat
// it. So after the reach sets have ruled out most absent words, three searches take turns:
//
//   1. Backwards through the reach sets (plain_search.h). It decides nearly every word at once.
//   2. Forwards from the first letter (plain_search.h). It is quick where the word's beginning is what fails.
//   3. Outwards from the rarest letter (hard/). It proves, say, that 30 A's fit no region of 29 A cells.
//
// Each search gets a budget of steps. If all three run out, the caller tries again with larger budgets. So a
// word costs a small multiple of what the search that suits it best would take alone.
#pragma once

#include <optional>

#include "wordgrid/search/trace/hard/hard_search.h"

namespace wordgrid {

// What a short look at a word has shown. It may show nothing.
struct Glance {
  // The length of a prefix that begins no word of the grid; 0 if none was seen.
  size_t dead_length = 0;
  // The tracer then has the word's path.
  bool is_found = false;
};

class Tracer {
 public:
  Tracer(const Grid& grid, Pacer& pacer)
      : grid_(grid), pacer_(pacer), reach_(grid, pacer), plain_search_(grid, reach_) {}

  // Does the cheap part of the work. Where blanks lie side by side, that includes an attempt to turn the last
  // path into one for this word.
  Glance try_briefly(WordView word) {
    if (reach_.clusters().empty()) return {reach_.follow(word)};
    if (const size_t length = reach_.letters().unaffordable_length(word)) return {length};
    if (plain_search_.mend(word, {pacer_, tuning::first_budget}, path_)) return {.is_found = true};
    return {reach_.follow(word)};
  }

  // Gives each search so many steps.
  Verdict attempt(WordView word, uint64_t steps) {
    assert(!word.empty());
    if (reach_.follow(word) > 0) return Verdict::absent;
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
    with_growing_budgets(
        [&](uint64_t steps) { return (verdict = attempt(word, steps)) != Verdict::undecided; });
    return verdict == Verdict::found;
  }

  // Of the last word that was found.
  const Path& path() const { return path_; }

 private:
  const Grid& grid_;
  Pacer& pacer_;
  ReachSets reach_;
  PlainSearch plain_search_;
  // Made when first needed, which in most runs is never.
  std::optional<HardSearch> hard_search_;
  Path path_;
};

}  // namespace wordgrid
