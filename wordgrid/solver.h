// Finds the words of a dictionary in a grid: the sieve settles nearly all, the tracer the rest.
#pragma once

#include <bitset>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "wordgrid/line_index.h"
#include "wordgrid/sieve.h"
#include "wordgrid/tracer.h"
#include "wordgrid/word_batch.h"
#include "wordgrid/word_set.h"

namespace wordgrid {

struct Find {
  // As the word's first entry has it.
  std::string_view spelling;
  size_t length;
  // Empty unless paths were asked for.
  std::span<const Cell> path;
};

struct SolverSettings {
  size_t min_length = 3;
  bool paths = false;
  common::Simd simd = common::Simd::on;
};

// Any of these may throw to end the search.
struct SolverEvents {
  // Once for each word.
  std::function<void(const Find&)> found;
  // Often, however hard the grid.
  std::function<void()> tick = [] {};
  std::function<void()> before_long_search = [] {};
};

class Solver {
 public:
  Solver(const Grid& grid, const SolverSettings& settings, SolverEvents events);

  // Takes whole lines of a dictionary, with a readable chunk after them. May hold some words back, to sort
  // them or because they are hard.
  void offer(std::string_view text);
  // Settles the words held back for sorting.
  void catch_up();
  // Returns to the hard words, in turns, until none is left.
  void settle_hard_words();

  size_t undecided() const { return undecided_; }

 private:
  struct HardWord {
    std::string spelling;
    Word word;
  };

  void gather_lines();
  bool spell(std::string_view entry);
  bool may_use_tile(WordView word) const;
  void settle(std::string_view spelling, WordView word);
  void accept_sieved(std::string_view spelling, size_t length);
  Verdict trace(std::string_view spelling, WordView word, uint64_t steps);

  const Grid& grid_;
  SolverSettings settings_;
  SolverEvents events_;
  Pacer pacer_;
  LineIndex lines_;
  Sieve sieve_;
  // Made when first needed: most runs never get that far.
  std::unique_ptr<Tracer> tracer_;
  // The first two letters of every tile; null if there are no tiles.
  std::unique_ptr<PerLetter<std::bitset<256>>> tile_heads_;
  Word spelled_;
  WordBatch batch_;
  // Words that were found or put off. Later entries of these are ignored.
  WordSet taken_;
  std::vector<HardWord> hard_words_;
  size_t undecided_ = 0;
};

}  // namespace wordgrid
