// The parts of the search that only the full program has: tiles, and the clever search for hard words.
#pragma once

#include "wordgrid/search/reach/tiles.h"
#include "wordgrid/search/trace/clever_search.h"
#include "wordgrid/search/trace/tracer.h"

namespace wordgrid {

inline Extras extras_for(const Grid& grid, bool avx2) {
  // Made when first needed, which in most runs is never.
  Extras extras = {tile_step_for(grid), tile_starts_of(grid), {}};
  extras.clever_search = [&grid, avx2, search = std::shared_ptr<CleverSearch>()](
                             WordView word, const ReachSets& reach, const Budget& budget,
                             Path& path) mutable {
    if (!search) search = std::make_shared<CleverSearch>(grid, avx2);
    return search->run(word, reach, budget, path);
  };
  return extras;
}

// Takes as long as it must.
inline bool trace_to_the_end(Tracer& tracer, WordView word) {
  Verdict verdict = Verdict::undecided;
  for (uint64_t steps = Tracer::first_budget; verdict == Verdict::undecided; steps *= 4) {
    verdict = tracer.attempt(word, steps);
  }
  return verdict == Verdict::found;
}

}  // namespace wordgrid
