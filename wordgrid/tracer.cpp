#include "wordgrid/tracer.h"

#include <algorithm>

namespace wordgrid {

Verdict Tracer::trace(WordView word, uint64_t steps) {
  const Budget budget(pacer_, steps);
  budget.spend(word.size());
  Candidates candidates(grid_, map_, word);
  if (!candidates.grid_has_enough_letters()) return Verdict::absent;

  // Most words are settled by a plain search, in fewer steps than reasoning about them would take.
  const Verdict verdict = glance(candidates, budget.share(256 + 32 * word.size() + grid_.area() / 16));
  if (verdict != Verdict::undecided) return verdict;

  if (!candidates.narrow(budget)) return Verdict::absent;
  return budget.is_spent() ? Verdict::undecided : search_in_rounds(candidates, budget);
}

Verdict Tracer::glance(const Candidates& candidates, const Budget& budget) {
  search_.prepare(candidates);
  const size_t position = candidates.rarest_position();
  Verdict verdict = Verdict::absent;
  candidates.at(position).any_of([&](Cell anchor) {
    verdict = search_.run(anchor, position, 0, budget);
    return verdict != Verdict::absent;
  });
  return verdict;
}

// The anchors take turns with growing shares, so that a hard one cannot hide an easy one.
Verdict Tracer::search_in_rounds(const Candidates& candidates, const Budget& budget) {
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
      const Verdict verdict = search_.run(anchor, position, round + anchor, budget.share(share));
      if (verdict == Verdict::found) return verdict;
      if (budget.is_spent()) return Verdict::undecided;
      if (verdict == Verdict::undecided) open[still_open++] = {ways, anchor};
    }
    open.resize(still_open);
  }
  return Verdict::absent;
}

}  // namespace wordgrid
