// Finds the words of a small grid in a trie. It lists every path that spells a prefix of some word, shortest
// first. A path is its node in the trie, its last cell, and the set of cells that it has used.
//
//   The grid   The words   Cells   Paths, each with its ways
//   C A        CAT         1       C: east to A, south to O      T: west to O
//   O T        COT         2       CA: south to T      CO: east to T      TO: none
//              TOE         3       CAT: none      COT: none
//
// A way is a direction in which a path can go on: the next cell is free, and the path's node has a child for
// its letter. All paths of one length go through three flat loops, so the processor has no branch to
// mispredict, and fetches many nodes at once. A path costs about three nanoseconds.
//
//   1. `find_ways` tests a path's eight neighbours in one vector step. For C it sets the bits east and south.
//   2. `take_ways` lists those bits. Each is 8 times the path's number, plus the direction.
//   3. `enter_children` makes a longer path of each.
#pragma once

#include <memory>

#include "wordgrid/lanes/scalar.h"
#include "wordgrid/puzzle/tally.h"
#include "wordgrid/puzzle/written_grid.h"
#include "wordgrid/search/trie/trie_cells.h"
#include "wordgrid/search/trie/word_trie.h"
#include "wordgrid/search/tuning.h"

namespace wordgrid {

class TrieSearch {
 public:
  static bool takes(const WrittenGrid& grid) { return grid.rows * grid.columns <= tuning::most_trie_cells; }

  // The trie must have nodes.
  TrieSearch(std::shared_ptr<const WordTrie> trie, const Rules& rules);

  // Returns false if the grid has too many paths, or could hold a word that is too long for the trie.
  bool search(const WrittenGrid& grid);

  // Of the last search. Its words are numbered from 0.
  const Tally& tally() const { return tally_; }
  size_t length_of(size_t word) const { return word_lengths_[found_[word]]; }
  void path_of(size_t word, Path& path) const;
  // Of all the words. Fetching them together hides the wait for memory.
  std::span<const std::string_view> spellings();

 private:
  static constexpr size_t most_paths = tuning::most_trie_paths;

  struct TriePath {
    uint32_t node;
    Cell cell;
    // A bit for each cell, by where it lies from the last one.
    uint64_t used;
  };

  // An item for each path. They are not initialized, since most of the room stays untouched.
  template <class Item>
  struct ByPath : std::unique_ptr<Item[]> {
    ByPath() : std::unique_ptr<Item[]>(new Item[most_paths + spare]) {}
  };

  void start_paths();
  static TriePath stepped(const TriePath& path, size_t direction, const TrieCells& cells);
  void enter_children(size_t begin, size_t end);
  void find_ways(auto lanes, size_t begin, size_t end, bool tests_used_cells);
  size_t take_ways(auto lanes, size_t begin, size_t end);
  size_t drop_crossings(size_t begin, size_t end);
  std::span<const uint32_t> set_other_ways_aside(size_t begin);
  void enter_other_cell(uint32_t way);
  void enter_any_letter(uint32_t way, TriePath path, size_t digits_left);
  void add_path(uint32_t way, const TriePath& path);
  void list_words(auto lanes);

  std::shared_ptr<const WordTrie> trie_;
  const WordTrie::Node* nodes_;
  // By a word's length.
  std::array<uint32_t, WordTrie::longest_word + 1> points_{};
  TrieCells cells_;

  // Shorter paths come first. The very first are empty, and each stands west of a cell that it is to enter.
  ByPath<TriePath> paths_;
  size_t empty_paths_ = 0;
  size_t path_count_ = 0;
  // The way that led to the path.
  ByPath<uint32_t> came_by_;
  // A bit for each direction.
  ByPath<uint8_t> ways_;
  // 0 unless the path spells a word.
  ByPath<uint8_t> word_lengths_;

  // The number of one path for each word. During the search, its room serves `set_other_ways_aside`.
  ByPath<uint32_t> found_;
  Tally tally_;
  std::vector<std::string_view> spellings_;
  // By node, the last search that found its word. Searches are numbered from 1 to 255, again and again.
  std::vector<uint8_t> found_in_;
  uint8_t search_number_ = 0;
};

}  // namespace wordgrid
