#include "wordgrid/search/board_solver.h"

namespace wordgrid {

std::shared_ptr<const WordTrie> WordIndex::trie(bool is_turkish) const {
  SharedTrie& shared = tries_[is_turkish];
  shared.is_begun = true;
  const std::lock_guard lock(shared.mutex);
  if (!shared.is_settled) {
    Pacer pacer(tick_);
    shared.trie =
        std::make_shared<WordTrie>(lines_.text(), folding_of(rules_, is_turkish), rules_.min_length, pacer);
    if (shared.trie->nodes().empty()) shared.trie = nullptr;
    shared.is_settled = true;
  }
  return shared.trie;
}

std::shared_ptr<const WordTrie> WordIndex::trie_for_board(bool is_turkish) const {
  SharedTrie& shared = tries_[is_turkish];
  const bool may_go_on =
      shared.is_settled || (shared.boards++ >= boards_before_trie_ && !shared.is_begun.exchange(true));
  return may_go_on ? trie(is_turkish) : nullptr;
}

void WordIndex::give_up_tries() const {
  for (SharedTrie& shared : tries_) {
    const std::lock_guard lock(shared.mutex);
    shared.trie = nullptr;
    shared.is_settled = true;
  }
}

void BoardSolver::prepare(bool is_turkish) try {
  std::shared_ptr<const WordTrie> trie = index_.trie(is_turkish);
  if (trie && !searches_[is_turkish]) {
    searches_[is_turkish] = std::make_unique<TrieSearch>(std::move(trie), index_.rules());
  }
} catch (const std::bad_alloc&) {
  give_up_tries();
}

void BoardSolver::solve(const WrittenGrid& board, bool with_paths, const FindSink& found,
                        const TickSink& tick) {
  TrieSearch* const search = search_in_trie(board);
  if (search == nullptr) return solve_without_trie(board, with_paths, found, tick);
  for (size_t word = 0; const std::string_view spelling : search->spellings()) {
    if (with_paths) search->path_of(word, path_);
    found({spelling, search->length_of(word++), with_paths ? &path_ : nullptr});
  }
}

Tally BoardSolver::tally(const WrittenGrid& board, const TickSink& tick) {
  if (const TrieSearch* const search = search_in_trie(board)) return search->tally();
  Tally tally;
  const auto add = [&](const Find& find) { tally.add(index_.rules().scoring, find.length); };
  solve_without_trie(board, false, add, tick);
  return tally;
}

TrieSearch* BoardSolver::search_in_trie(const WrittenGrid& board) try {
  if (!TrieSearch::takes(board)) return nullptr;
  std::unique_ptr<TrieSearch>& search = searches_[board.is_turkish];
  if (!search) {
    std::shared_ptr<const WordTrie> trie = index_.trie_for_board(board.is_turkish);
    if (trie == nullptr) return nullptr;
    search = std::make_unique<TrieSearch>(std::move(trie), index_.rules());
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
