// The words of a grid that are proved. The engine only offers paths; a word counts once its path is verified
// here.
#pragma once

#include <optional>

#include "common/stopwatch.h"
#include "wordgrid/input/dictionary/dictionary.h"
#include "wordgrid/puzzle/rules.h"
#include "wordgrid/search/lines/word_numbers.h"
#include "wordgrid/search/solver.h"

namespace wordgrid {

// Bounds the time for hard words. Its clock starts when it is made.
class TimeLimit {
 public:
  struct Reached : std::exception {};

  explicit TimeLimit(std::optional<double> seconds = {}) : seconds_(seconds) {}

  // Throws Reached, or Stopped on a request to stop.
  void check() const {
    common::throw_if_stopped();
    if (seconds_ && stopwatch_.seconds() >= *seconds_) throw Reached();
  }

 private:
  std::optional<double> seconds_;
  common::Stopwatch stopwatch_;
};

class Solution {
 public:
  // Finds all but the hard words.
  Solution(const Grid& grid, const Dictionary& dictionary, const Rules& rules);

  // Turns to the hard words, for so long at most. Call it once.
  void decide_hard_words(std::optional<double> seconds);

  // How the dictionary spells a word that is proved; empty for any other word.
  std::string_view spelling_of(const Word& word) const;
  // Throws unless the path is right. A word that is proved already changes nothing.
  void add(const Word& word, std::string_view spelling, const Path& path);

  // Of the words that are proved.
  uint64_t score() const { return score_; }
  size_t undecided() const { return undecided_; }

 private:
  const Grid& grid_;
  Scoring scoring_;
  TimeLimit limit_;
  WordNumbers words_;
  // By number, where each word's spelling starts.
  std::string spellings_;
  std::vector<size_t> starts_ = {0};
  uint64_t score_ = 0;
  size_t undecided_ = 0;
  std::unique_ptr<Solver> solver_;
};

}  // namespace wordgrid
