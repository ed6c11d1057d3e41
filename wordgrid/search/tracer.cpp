#include "wordgrid/search/tracer.h"

#include <algorithm>

namespace wordgrid {

Verdict Tracer::trace(WordView word, uint64_t steps) {
  const Budget budget(pacer_, steps);
  budget.spend(word.size());
  Candidates candidates(grid_, map_, word);
  if (!candidates.grid_has_enough_letters()) return Verdict::absent;

  // Most words are settled by a plain search, in fewer steps than reasoning about them would take.
  const Verdict verdict = glance(candidates, budget.share(256 + 32 * word.size() + grid_.area() / 2));
  if (verdict != Verdict::undecided) return verdict;

  const uint64_t before = budget.clock();
  if (!candidates.narrow(budget)) return Verdict::absent;
  return budget.is_spent() ? Verdict::undecided
                           : search_in_rounds(candidates, budget.clock() - before, budget);
}

Verdict Tracer::glance(const Candidates& candidates, const Budget& budget) {
  search_.prepare(candidates);
  const size_t position = candidates.rarest_position();
  Verdict verdict = Verdict::absent;
  // A fresh anchor is a better bet than one that is already backtracking.
  const uint64_t share = 64 + 16 * candidates.word().size();
  candidates.at(position).any_of([&](Cell anchor) {
    const Verdict here = search_.run(anchor, position, 0, budget.share(share));
    if (here != Verdict::absent) verdict = here;
    return here == Verdict::found || (here == Verdict::undecided && budget.is_spent());
  });
  return verdict;
}

// With the anchor fixed, walks can no longer use its cell for another position, and so lead the search far
// better.
Verdict Tracer::search_assuming(Candidates candidates, Cell anchor, size_t position, size_t variation,
                                const Budget& budget) {
  if (!candidates.assume(position, anchor, budget)) return Verdict::absent;
  search_.prepare(candidates);
  return search_.run(anchor, position, variation, budget);
}

// The anchors take turns with growing shares, so that a hard one cannot hide an easy one.
Verdict Tracer::search_in_rounds(const Candidates& candidates, uint64_t narrowing_cost,
                                 const Budget& budget) {
  search_.prepare(candidates);
  const size_t position = candidates.rarest_position();
  std::vector<Cell> anchors = candidates.in_roomy_regions(position, budget);

  // A path that must fill its region has to start in a corner or a dead end, so those go first.
  const CellSet& beside =
      candidates.at(position > 0 ? position - 1 : std::min<size_t>(1, candidates.word().size() - 1));
  std::vector<std::pair<std::ptrdiff_t, Cell>> open;
  open.reserve(anchors.size());
  for (const Cell anchor : anchors) {
    open.emplace_back(
        std::ranges::count_if(grid_.steps(), [&](Cell step) { return beside.contains(anchor + step); }),
        anchor);
  }
  std::ranges::sort(open);

  uint64_t share = 256 + 32 * candidates.word().size();
  for (size_t round = 0; !open.empty(); ++round, share *= 2) {
    size_t still_open = 0;
    for (const auto& [ways, anchor] : open) {
      const Verdict verdict =
          share < 2 * narrowing_cost
              ? search_.run(anchor, position, round + anchor, budget.share(share))
              : search_assuming(candidates, anchor, position, round + anchor, budget.share(share));
      if (verdict == Verdict::found) return verdict;
      if (budget.is_spent()) return Verdict::undecided;
      if (verdict == Verdict::undecided) open[still_open++] = {ways, anchor};
    }
    open.resize(still_open);
  }
  return Verdict::absent;
}

}  // namespace wordgrid
