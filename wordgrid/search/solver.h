// Finds the words of a dictionary in a grid: the sieve settles nearly all, the tracer the rest.
#pragma once

#include <bitset>
#include <functional>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "common/text/padded_text.h"
#include "wordgrid/search/line_index.h"
#include "wordgrid/search/sieve.h"
#include "wordgrid/search/tracer.h"
#include "wordgrid/search/word_batch.h"
#include "wordgrid/search/word_set.h"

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

struct SearchStatus {
  // Words that were put off as hard.
  size_t undecided = 0;
  bool only_hard_words_left = false;
  bool long_search_ahead = false;
};

// Either may throw to end the search. The first is called once for each word; the second often, on any grid.
using FindSink = std::function<void(const Find&)>;
using TickSink = std::function<void(const SearchStatus&)>;

class Solver {
 public:
  Solver(
      const Grid& grid, const SolverSettings& settings, FindSink found,
      TickSink tick = [](const SearchStatus&) {});

  // Takes whole lines of a dictionary, and decides all but the hard words.
  void search(common::PaddedView lines);
  // How much text the next search would like. Lines in no order are sorted, and gain from coming together.
  size_t bytes_wanted() const { return bytes_wanted_; }
  // Returns to the hard words, in turns, until none is left.
  void finish();

 private:
  struct HardWord {
    std::string spelling;
    Word word;
  };

  void gather_lines();
  void catch_up();
  bool spell(std::string_view entry);
  bool may_use_tile(WordView word) const;
  void settle(std::string_view spelling, WordView word);
  void accept_sieved(std::string_view spelling, size_t length);
  Verdict trace(std::string_view spelling, WordView word, uint64_t steps);

  const Grid& grid_;
  SolverSettings settings_;
  FindSink found_;
  TickSink tick_;
  SearchStatus status_;
  size_t bytes_wanted_ = 0;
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
};

}  // namespace wordgrid
