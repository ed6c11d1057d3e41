// Small pieces keep the parser off its fast path, so this also holds the fast path to the general one.
#include "tests/fuzz/fuzzing.h"
#include "tests/rps/results.h"

void fuzz(const std::string& bytes, size_t piece) {
  require(support::rps_results(bytes) == support::rps_results(bytes, piece, common::Simd::off));
}
