// However the bytes arrive, they give the same deals.
#include "tests/drunkard/hands.h"
#include "tests/fuzz/fuzzing.h"

void fuzz(const std::string& bytes, size_t piece) {
  require(support::hands_in(bytes) == support::hands_in(bytes, piece));
}
