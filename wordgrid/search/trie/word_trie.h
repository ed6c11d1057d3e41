// A dictionary as a trie of twelve bytes a node. The children of a node lie side by side, so a node needs
// only the place of the first child and a bit for each letter that has one. For CAT and COT:
//
//   Node          0      1     2    3     4    5
//   Prefix        none   C     CA   CO    CAT  COT
//   Letters       C      A O   T    T
//   First child   1      2     4    5
//
// Building takes time in proportion to the dictionary's letters if it is sorted, and a sort's time otherwise.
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

    bool has_child(size_t code) const { return codes >> code & 1; }
    uint32_t child(size_t code) const {
      return first_child + static_cast<uint32_t>(common::count_bits(codes & ((1U << code) - 1)));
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
    std::string_view rest = dictionary_.substr(line_starts_[node]);
    return common::trimmed(common::take_line(rest));
  }

 private:
  struct CodedWord {
    // Where it starts in the dictionary, and among the codes of all words.
    uint32_t line;
    uint32_t codes;
    uint8_t length;
  };

  bool grow(size_t node, std::span<CodedWord> words, const char* codes, Pacer& pacer);

  std::string_view dictionary_;
  TrieCodes codes_;
  bool has_all_words_ = true;
  std::vector<Node> nodes_;
  // By node. A search that only counts never reads them.
  std::vector<uint32_t> line_starts_;
};

}  // namespace wordgrid
