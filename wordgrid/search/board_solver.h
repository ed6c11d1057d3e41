// Solves one board after another with a dictionary that is held in memory: small boards in a trie, and the
// rest as the contest's grid is solved.
#pragma once

#include <mutex>

#include "wordgrid/puzzle/tally.h"
#include "wordgrid/search/solver.h"
#include "wordgrid/search/trie/trie_search.h"

namespace wordgrid {

// What the solvers of any number of threads share. The lines must outlive it.
class WordIndex {
 public:
  // `tick` is called often while a trie is being built, and may throw.
  WordIndex(
      common::PaddedView lines, const Rules& rules, std::function<void()> tick = [] {})
      : lines_(lines), rules_(rules), tick_(std::move(tick)) {}

  common::PaddedView lines() const { return lines_; }
  const Rules& rules() const { return rules_; }
  // Built when first needed. Turkish boards have a trie of their own, since their I is the capital of ı.
  // Null if the dictionary is too large for a trie.
  std::shared_ptr<const WordTrie> trie(bool is_turkish) const;
  // For when memory has run out. From now on there is no trie.
  void give_up_tries() const;

 private:
  common::PaddedView lines_;
  Rules rules_;
  std::function<void()> tick_;
  mutable std::mutex building_;
  mutable std::array<std::shared_ptr<const WordTrie>, 2> tries_;
  mutable bool is_out_of_memory_ = false;
};

// For one thread. It stays usable after a sink has thrown.
class BoardSolver {
 public:
  // The first `boards_before_trie` boards are solved without the trie, in case too few follow to repay it.
  explicit BoardSolver(const WordIndex& index, size_t boards_before_trie = tuning::boards_before_trie)
      : index_(index), boards_before_trie_(boards_before_trie) {}

  // A board that the trie solves gives no tick.
  void solve(const WrittenGrid& board, bool with_paths, const FindSink& found, const TickSink& tick);
  Tally tally(const WrittenGrid& board, const TickSink& tick);

 private:
  // Null if the trie has not solved the board.
  const TrieSearch* search_in_trie(const WrittenGrid& board);
  void solve_without_trie(const WrittenGrid& board, bool with_paths, const FindSink& found,
                          const TickSink& tick);
  void give_up_tries();

  const WordIndex& index_;
  size_t boards_before_trie_;
  // One for each trie.
  std::array<std::unique_ptr<TrieSearch>, 2> searches_;
};

}  // namespace wordgrid
