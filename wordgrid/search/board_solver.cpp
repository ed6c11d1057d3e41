#include "wordgrid/search/board_solver.h"

namespace wordgrid {

const WordTrie* WordIndex::trie(bool is_turkish) const {
  const std::lock_guard lock(building_);
  std::optional<WordTrie>& trie = tries_[is_turkish];
  try {
    Pacer pacer(tick_);
    if (!trie && !is_out_of_memory_) {
      trie.emplace(lines_.text(), folding_of(rules_, is_turkish), rules_.min_length, pacer);
    }
  } catch (const std::bad_alloc&) {
    is_out_of_memory_ = true;
  }
  return trie && !trie->nodes().empty() ? &*trie : nullptr;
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

const TrieSearch* BoardSolver::search_in_trie(const WrittenGrid& board) {
  if (!TrieSearch::takes(board)) return nullptr;
  if (boards_before_trie_ > 0) {
    --boards_before_trie_;
    return nullptr;
  }
  std::unique_ptr<TrieSearch>& search = searches_[board.is_turkish];
  if (!search) {
    const WordTrie* const trie = index_.trie(board.is_turkish);
    if (trie == nullptr) return nullptr;
    search = std::make_unique<TrieSearch>(*trie, index_.rules().moves);
  }
  return search->search(board) ? search.get() : nullptr;
}

void BoardSolver::solve_without_trie(const WrittenGrid& board, bool with_paths, const FindSink& found,
                                     const TickSink& tick) const {
  const Grid grid = grid_from(board, index_.rules());
  Solver solver(grid, {index_.rules().min_length, with_paths}, found, tick);
  solver.search(index_.lines());
  solver.finish();
}

}  // namespace wordgrid
