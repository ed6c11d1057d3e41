// Finds the words of a small grid in a trie. It lists every path that spells a prefix of some word, shortest
// first. A path is its node in the trie, its last cell, and the set of cells that it has used.
//
//   The grid   Its cells   The words   Length   Paths
//   C A        1 2         CAT         1        C: 1, T: 4
//   O T        3 4         COT         2        CA: 1 2, CO: 1 3, TO: 4 3
//                          TOE         3        CAT: 1 2 4, COT: 1 3 4
//
// A path costs a few nanoseconds. A set of cells is one 64-bit number, or up to four. All paths of one length
// go on together in flat loops, so the processor has no branch to mispredict, and fetches many nodes at once.
#pragma once

#include <memory>

#include "wordgrid/lanes/memory.h"
#include "wordgrid/puzzle/shape.h"
#include "wordgrid/puzzle/written_grid.h"
#include "wordgrid/search/trie/word_trie.h"
#include "wordgrid/search/tuning.h"

namespace wordgrid {

class TrieSearch {
 public:
  static bool takes(const WrittenGrid& grid);

  // The trie must have nodes.
  TrieSearch(std::shared_ptr<const WordTrie> trie, Moves moves);

  // Returns false if the grid has too many paths, or could hold a word that is too long for the trie.
  bool search(const WrittenGrid& grid);

  // The words of the last search, from 0 up to `size`.
  size_t size() const { return found_count_; }
  size_t length_of(size_t word) const { return nodes_[node_of(word)].word_length; }
  std::string_view spelling_of(size_t word) const { return trie_->spelling_at(node_of(word)); }
  void path_of(size_t word, Path& path) const;

 private:
  static constexpr size_t most_cells = tuning::most_trie_cells;
  static constexpr size_t most_words = most_cells / 64;
  static_assert(most_words == 4, "`search` has a loop for sets of one, two and four numbers");
  static constexpr size_t most_paths = tuning::most_trie_paths;
  // Where the empty path ends. It touches every cell.
  static constexpr uint32_t outside = most_cells;
  static constexpr uint32_t ways_of_a_path = 2 * most_cells;

  struct TriePath {
    uint32_t node;
    // `ways_of_a_path` times the number of the path that is a cell shorter, plus the last cell.
    uint32_t way;
  };

  // One reading of a cell that is not a single code: a tile, a rare letter, or one side of О/И. A blank has
  // no codes.
  struct OtherCell {
    size_t cell;
    std::string codes;
  };

  void map_neighbours();
  void read_cells(const WrittenGrid& grid);
  template <size_t Words>
  ALWAYS_INLINE bool extend_paths(size_t begin);
  void enter_other_cells(size_t path);
  void enter_any_letter(TriePath path, size_t digits_left);
  void add_path(const TriePath& path);
  void drop_repeats();
  uint32_t node_of(size_t word) const { return paths_[found_[word]].node; }

  std::shared_ptr<const WordTrie> trie_;
  const WordTrie::Node* nodes_;

  Shape shape_;
  // The size of a set of cells, in 64-bit words. Each array of sets has them one after another.
  size_t words_ = 1;
  std::array<uint64_t, (most_cells + 1) * most_words> neighbours_{};
  std::array<uint8_t, most_cells> code_at_{};
  // A node's set of codes has four bytes. For each byte and each value of it, the cells that hold one of
  // those codes.
  std::array<std::array<uint64_t, 256 * most_words>, 4> cells_with_{};
  std::vector<OtherCell> other_cells_;

  // Not initialized, since most of the room stays untouched. Shorter paths come first.
  std::unique_ptr<TriePath[]> paths_{new TriePath[most_paths]};
  std::unique_ptr<uint64_t[]> used_cells_{new uint64_t[most_paths * most_words]};
  size_t path_count_ = 0;
  std::unique_ptr<uint32_t[]> ways_{new uint32_t[most_paths + most_cells + spare]};
  // The numbers of paths that spell words.
  std::unique_ptr<uint32_t[]> found_{new uint32_t[most_paths]};
  size_t found_count_ = 0;
  // A bit for each node; all 0 between searches.
  std::vector<uint64_t> is_found_;
};

}  // namespace wordgrid
