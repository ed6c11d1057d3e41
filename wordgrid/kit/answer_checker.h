// Judges answers, as strictly as the contest. Each word must be a line of the dictionary, and have a verified
// path.
#pragma once

#include <string>

#include "wordgrid/kit/solution.h"

namespace wordgrid {

struct Judgement {
  // The values are testlib's exit codes.
  enum Result { accepted = 0, wrong = 1, unreadable = 2 };

  Result result = accepted;
  // Unless accepted.
  std::string reason;
  // Those below the first, if they were asked for.
  std::vector<std::pair<Result, std::string>> later_faults = {};
  uint64_t words = 0;
  uint64_t score = 0;
  // Words that the time limit left open. They neither score nor disqualify.
  uint64_t undecided = 0;
  std::string first_undecided = {};
  // For each line, where it ends in the file and what it scores.
  std::vector<std::pair<uint64_t, uint64_t>> lines = {};

  // Empty if there are none.
  std::string undecided_note() const;
};

// Solves a grid once, for any number of answers.
class AnswerChecker {
 public:
  // `seconds` bounds the search for hard words, in each answer and for the best score.
  AnswerChecker(const Grid& grid, const Dictionary& dictionary, const Rules& rules,
                std::optional<double> seconds)
      : grid_(grid),
        dictionary_(dictionary),
        rules_(rules),
        seconds_(seconds),
        solution_(grid, dictionary, rules) {}

  // Stops once so many lines are plainly wrong, so a flood of output costs no more than a right answer.
  // Only the lines that begin within the first `size` bytes are read.
  Judgement check(const std::string& path, uint64_t size = UINT64_MAX, size_t most_faults = 1);

  // Call it once, for a solution whose score is the best possible.
  void decide_hard_words() { solution_.decide_hard_words(seconds_); }
  const Solution& solution() const { return solution_; }

 private:
  class Reading;

  const Grid& grid_;
  const Dictionary& dictionary_;
  Rules rules_;
  std::optional<double> seconds_;
  Solution solution_;
};

}  // namespace wordgrid
