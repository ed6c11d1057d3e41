// Judges answers. It is as strict as the contest, and shares no shortcut with the solver: words are looked up
// by their exact spelling and proved by the tracer.
#pragma once

#include <functional>
#include <string>

#include "wordgrid/game_rules.h"
#include "wordgrid/kit/spellings.h"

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
    const std::string& path, const Grid& grid, const Spellings& spellings, const GameRules& rules,
    const std::function<void()>& tick = [] {});

uint64_t best_score(const Grid& grid, const Spellings& spellings, const GameRules& rules);

}  // namespace wordgrid
