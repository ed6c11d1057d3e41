// A dictionary as a trie of sixteen bytes a node. The children of a node lie side by side, so a node needs
// only the place of the first child and a bit for each letter that has one. For CAT and COT:
//
//   Node          0      1     2    3     4    5
//   Prefix        none   C     CA   CO    CAT  COT
//   Letters       C      A O   T    T
//   First child   1      2     4    5
//
// It is built a level at a time. Every word moves down one node in each round, and sets the bit of its next
// letter there. That takes time in proportion to the dictionary's letters, in whatever order its words are.
#pragma once

#include <span>
#include <vector>

#include "common/bits.h"
#include "common/text/lines.h"
#include "wordgrid/search/pacer.h"
#include "wordgrid/search/trie/trie_codes.h"

namespace wordgrid {

class WordTrie {
 public:
  // Longer words are left out.
  static constexpr size_t longest_word = 127;
  static constexpr uint32_t root = 0;

  // The children lie in a row, by code. With `codes` 0b10110, code 4 leads to the third.
  struct Node {
    uint32_t codes = 0;
    uint32_t first_child : 25 = 0;
    // In letters; 0 unless a word ends here.
    uint32_t word_length : 7 = 0;

    // Takes the bit of a code that the node has.
    uint32_t child(uint32_t bit) const {
      return first_child + static_cast<uint32_t>(common::count_bits(codes & (bit - 1)));
    }
  };

  // The dictionary has a word on each line, and must outlive the trie.
  WordTrie(std::string_view dictionary, Folding folding, size_t min_length, Pacer& pacer);

  const TrieCodes& codes() const { return codes_; }
  bool has_all_words() const { return has_all_words_; }
  // Empty if the dictionary is too large for a trie.
  std::span<const Node> nodes() const { return nodes_; }

  // As the word's first line has it.
  std::string_view spelling_at(uint32_t node) const {
    assert(nodes_[node].word_length > 0);
    return {&dictionary_[spellings_[node].start], spellings_[node].size};
  }

 private:
  // A part of the dictionary.
  struct Spelling {
    uint32_t start;
    uint32_t size;
  };
  struct Words;

  Words read_words(size_t min_length, Pacer& pacer);
  bool add_children(size_t first);
  void move_down(Words& words, size_t depth, Pacer& pacer);

  std::string_view dictionary_;
  TrieCodes codes_;
  bool has_all_words_ = true;
  std::vector<Node> nodes_;
  // By node. A search that only counts never reads them.
  std::vector<Spelling> spellings_;
};

}  // namespace wordgrid
