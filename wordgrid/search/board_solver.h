// Solves one board after another with a dictionary that is held in memory: small boards in a trie, and the
// rest as the contest's grid is solved.
#pragma once

#include <atomic>
#include <mutex>

#include "wordgrid/puzzle/tally.h"
#include "wordgrid/search/solver.h"
#include "wordgrid/search/trie/trie_search.h"

namespace wordgrid {

// What the solvers of any number of threads share. The lines must outlive it.
class WordIndex {
 public:
  // `tick` is called often while a trie is being built, and may throw. The first `boards_before_trie` boards
  // get no trie, in case too few follow to repay it.
  WordIndex(
      common::PaddedView lines, const Rules& rules, std::function<void()> tick = [] {},
      size_t boards_before_trie = tuning::boards_before_trie)
      : lines_(lines), rules_(rules), tick_(std::move(tick)), boards_before_trie_(boards_before_trie) {}

  common::PaddedView lines() const { return lines_; }
  const Rules& rules() const { return rules_; }

  // Turkish boards have a trie of their own, since their I is the capital of ı. Both of these give null if
  // the dictionary is too large for a trie. Builds the trie if nobody has, or waits for the thread that is
  // doing so.
  std::shared_ptr<const WordTrie> trie(bool is_turkish) const;
  // Counts a board, and builds the trie once that is due. It gives null until then, and while another thread
  // builds it.
  std::shared_ptr<const WordTrie> trie_for_board(bool is_turkish) const;
  // For when memory has run out. From now on there is no trie.
  void give_up_tries() const;

 private:
  struct SharedTrie {
    std::atomic<size_t> boards = 0;
    // Whether some thread has begun to build it, and whether that has ended.
    std::atomic<bool> is_begun = false;
    std::atomic<bool> is_settled = false;
    std::mutex mutex;
    std::shared_ptr<const WordTrie> trie;
  };

  common::PaddedView lines_;
  Rules rules_;
  std::function<void()> tick_;
  size_t boards_before_trie_;
  mutable std::array<SharedTrie, 2> tries_;
};

// For one thread. It stays usable after a sink has thrown.
class BoardSolver {
 public:
  explicit BoardSolver(const WordIndex& index) : index_(index) {}

  // Builds the trie at once.
  void prepare(bool is_turkish);
  // A board that the trie solves gives no tick.
  void solve(const WrittenGrid& board, bool with_paths, const FindSink& found, const TickSink& tick);
  Tally tally(const WrittenGrid& board, const TickSink& tick);

 private:
  // Null if the trie has not solved the board.
  TrieSearch* search_in_trie(const WrittenGrid& board);
  void solve_without_trie(const WrittenGrid& board, bool with_paths, const FindSink& found,
                          const TickSink& tick);
  void give_up_tries();

  const WordIndex& index_;
  // One for each trie.
  std::array<std::unique_ptr<TrieSearch>, 2> searches_;
  Path path_;
};

}  // namespace wordgrid
