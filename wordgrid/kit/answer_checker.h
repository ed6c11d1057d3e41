// Judges answers, as strictly as the contest. Each word is looked up by its exact spelling, and then traced.
#pragma once

#include <functional>
#include <string>

#include "wordgrid/input/dictionary.h"
#include "wordgrid/puzzle/grid.h"
#include "wordgrid/puzzle/rules.h"

namespace wordgrid {

struct Judgement {
  // The values are testlib's exit codes.
  enum Result { accepted = 0, wrong = 1, unreadable = 2 };

  Result result = accepted;
  // Unless accepted.
  std::string reason;
  uint64_t words = 0;
  uint64_t score = 0;
};

// Stops at the first wrong line, so a flood of output costs no more than a right answer.
// `tick` is called during long searches.
Judgement check_answer_file(
    const std::string& path, const Grid& grid, const Dictionary& dictionary, const Rules& rules,
    const std::function<void()>& tick = [] {});

uint64_t best_score(const Grid& grid, const Dictionary& dictionary, const Rules& rules);

}  // namespace wordgrid
