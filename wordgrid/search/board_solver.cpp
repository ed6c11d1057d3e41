#include "wordgrid/search/board_solver.h"

namespace wordgrid {

std::shared_ptr<const WordTrie> WordIndex::trie(bool is_turkish) const {
  const std::lock_guard lock(building_);
  std::shared_ptr<const WordTrie>& trie = tries_[is_turkish];
  if (!trie && !is_out_of_memory_) {
    Pacer pacer(tick_);
    trie =
        std::make_shared<WordTrie>(lines_.text(), folding_of(rules_, is_turkish), rules_.min_length, pacer);
  }
  return trie && !trie->nodes().empty() ? trie : nullptr;
}

void WordIndex::give_up_tries() const {
  const std::lock_guard lock(building_);
  is_out_of_memory_ = true;
  tries_ = {};
}

void BoardSolver::solve(const WrittenGrid& board, bool with_paths, const FindSink& found,
                        const TickSink& tick) {
  const TrieSearch* const search = search_in_trie(board);
  if (search == nullptr) return solve_without_trie(board, with_paths, found, tick);
  Path path;
  for (size_t word = 0; word < search->size(); ++word) {
    if (with_paths) search->path_of(word, path);
    found({search->spelling_of(word), search->length_of(word), with_paths ? &path : nullptr});
  }
}

Tally BoardSolver::tally(const WrittenGrid& board, const TickSink& tick) {
  const Scoring scoring = index_.rules().scoring;
  Tally tally;
  if (const TrieSearch* const search = search_in_trie(board)) {
    for (size_t word = 0; word < search->size(); ++word) tally.add(scoring, search->length_of(word));
  } else {
    const auto add = [&](const Find& find) { tally.add(scoring, find.length); };
    solve_without_trie(board, false, add, tick);
  }
  return tally;
}

const TrieSearch* BoardSolver::search_in_trie(const WrittenGrid& board) try {
  if (!TrieSearch::takes(board)) return nullptr;
  if (boards_before_trie_ > 0) {
    --boards_before_trie_;
    return nullptr;
  }
  std::unique_ptr<TrieSearch>& search = searches_[board.is_turkish];
  if (!search) {
    std::shared_ptr<const WordTrie> trie = index_.trie(board.is_turkish);
    if (trie == nullptr) return nullptr;
    search = std::make_unique<TrieSearch>(std::move(trie), index_.rules().moves);
  }
  return search->search(board) ? search.get() : nullptr;
} catch (const std::bad_alloc&) {
  give_up_tries();
  return nullptr;
}

// If the trie has taken the memory that this search needs, the trie goes and the search starts again. The
// words come in the same order, so those that were given already are passed over.
void BoardSolver::solve_without_trie(const WrittenGrid& board, bool with_paths, const FindSink& found,
                                     const TickSink& tick) {
  size_t given = 0;
  bool is_in_sink = false;
  const auto search = [&] {
    const auto give_once = [&, number = size_t{0}](const Find& find) mutable {
      if (number++ < given) return;
      is_in_sink = true;
      found(find);
      is_in_sink = false;
      ++given;
    };
    const Grid grid = grid_from(board, index_.rules());
    Solver solver(grid, {index_.rules().min_length, with_paths}, give_once, tick);
    solver.search(index_.lines());
    solver.finish();
  };
  try {
    search();
  } catch (const std::bad_alloc&) {
    if (is_in_sink || (!searches_[0] && !searches_[1])) throw;
    give_up_tries();
    search();
  }
}

void BoardSolver::give_up_tries() {
  searches_ = {};
  index_.give_up_tries();
}

}  // namespace wordgrid
