// Finds the words of a dictionary in a grid. Flood (flood/flood.h) decides nearly all lines of the
// dictionary, thousands at a time. The tracer (trace/tracer.h) decides the rest, one by one.
#pragma once

#include <memory>

#include "wordgrid/puzzle/grid.h"
#include "wordgrid/search/lines/line_index.h"
#include "wordgrid/search/lines/word_set.h"
#include "wordgrid/search/pacer.h"

namespace wordgrid {

class Flood;
class Tracer;
struct Glance;

struct Find {
  // As the word's first line in the dictionary has it.
  std::string_view spelling;
  size_t length;
  // Null unless paths were asked for.
  const Path* path;
};

struct SearchStatus {
  // Words that were put off as hard.
  size_t undecided = 0;
  bool only_hard_words_left = false;
  bool long_search_ahead = false;
};

// A FindSink is called once for each word. A TickSink is called often, however hard the grid is. Either may
// throw to end the search.
using FindSink = std::function<void(const Find&)>;
using TickSink = std::function<void(const SearchStatus&)>;

struct SolverSettings {
  size_t min_length = 3;
  bool with_paths = false;
};

class Solver {
 public:
  Solver(const Grid& grid, const SolverSettings& settings, FindSink found, TickSink tick);
  ~Solver();

  // Takes whole lines of a dictionary, and decides all but the hard words.
  void search(common::PaddedView text);
  // The best size for the next text. It is small at first, so that the first words come soon.
  size_t bytes_wanted() const { return bytes_wanted_; }
  // Returns to the hard words, in turns, until none is left.
  void finish();

 private:
  struct HardWord {
    std::string spelling;
    Word word;
  };

  Tracer& tracer();
  void search_block(common::PaddedView text);
  void search_batch(const LineBatch& lines);
  Glance glance_at(const char* line, size_t longest, Word& prefix);
  bool looks_sorted() const;
  void sort_lines();
  void take_found(const Find& find, uint64_t packed);
  size_t trace_line(const LineBatch& lines, size_t line);
  bool settle(std::string_view spelling, WordView word, Verdict verdict);

  const Grid& grid_;
  SolverSettings settings_;
  FindSink found_;
  TickSink tick_;
  SearchStatus status_;
  Pacer pacer_;
  LineIndex index_;
  std::unique_ptr<Flood> flood_;
  // Made when first needed.
  std::unique_ptr<Tracer> tracer_;
  size_t bytes_wanted_ = 0;
  bool is_sorted_ = true;
  // For one word at a time, to save allocating it. No function relies on what another has left here.
  Word room_;
  // Words that were found or traced. Later lines that spell one of these are ignored.
  WordSet taken_;
  std::vector<HardWord> hard_words_;
};

}  // namespace wordgrid
