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
  WordIndex(common::PaddedView lines, const Rules& rules) : lines_(lines), rules_(rules) {}

  common::PaddedView lines() const { return lines_; }
  const Rules& rules() const { return rules_; }
  // Built when first needed. A Turkish board pairs its letters otherwise, and so has its own.
  const WordTrie& trie(bool is_turkish) const;

 private:
  common::PaddedView lines_;
  Rules rules_;
  mutable std::mutex building_;
  mutable std::array<std::optional<WordTrie>, 2> tries_;
};

// For one thread. It stays usable after a sink has thrown.
class BoardSolver {
 public:
  // It goes without a trie for the first `boards_before_trie`, in case there are no more.
  BoardSolver(const WordIndex& index, bool avx2, size_t boards_before_trie = 0)
      : index_(index), avx2_(avx2), boards_before_trie_(boards_before_trie) {}

  // A board that the trie solves gives no tick.
  void solve(const WrittenGrid& board, bool with_paths, const FindSink& found, const TickSink& tick);
  Tally tally(const WrittenGrid& board, const TickSink& tick);

 private:
  // Null if the trie has not solved the board.
  const TrieSearch* search_in_trie(const WrittenGrid& board);
  void solve_without_trie(const WrittenGrid& board, bool with_paths, const FindSink& found,
                          const TickSink& tick) const;

  const WordIndex& index_;
  bool avx2_;
  size_t boards_before_trie_;
  // One for each trie.
  std::array<std::unique_ptr<TrieSearch>, 2> searches_;
};

}  // namespace wordgrid
