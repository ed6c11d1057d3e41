// Runs a hot loop with the best vector instructions that this processor has. The loop is written once, as a
// lambda that takes the operations of scalar.h, and is compiled for each back end:
//
//   const uint64_t zeros = with_lanes([&](auto lanes) IN_LANES { return lanes.equal_bits(chunk, 0); });
#pragma once

#include "wordgrid/lanes/avx2.h"
#include "wordgrid/lanes/back_end.h"
#include "wordgrid/lanes/neon.h"
#include "wordgrid/lanes/scalar.h"
#include "wordgrid/lanes/ssse3.h"

namespace wordgrid {

template <class Loop>
RUNS_LANES auto without_vectors(Loop loop) {
  return loop(ScalarLanes());
}

template <class Loop>
auto with_lanes(Loop loop, [[maybe_unused]] BackEnd back_end = chosen_back_end()) {
#if defined(__x86_64__)
  if (back_end == BackEnd::avx2) return Avx2::run(loop);
  if (back_end == BackEnd::ssse3) return Ssse3::run(loop);
#elif defined(__aarch64__)
  if (back_end == BackEnd::neon) return Neon::run(loop);
#endif
  return without_vectors(loop);
}

}  // namespace wordgrid
