// How many words were found, and what they score.
#pragma once

#include "wordgrid/puzzle/rules.h"

namespace wordgrid {

struct Tally {
  uint64_t words = 0;
  uint64_t score = 0;

  void add(Scoring scoring, size_t length) {
    ++words;
    score += points(scoring, length);
  }
};

}  // namespace wordgrid
