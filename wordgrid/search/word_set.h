// A set of words. Nearly all fit in a number, at six bits a letter.
#pragma once

#include <unordered_set>

#include "wordgrid/puzzle/alphabet.h"

namespace wordgrid {

// While keys arrive in ascending order, as from a sorted dictionary, each is new for that reason alone. The
// hash table is built only when one does not.
template <class Key>
class MostlyAscendingSet {
 public:
  explicit MostlyAscendingSet(size_t expected) { ascending_.reserve(expected); }

  bool insert(const Key& key) {
    if (!table_.empty() || (!ascending_.empty() && key <= ascending_.back())) return insert_in_table(key);
    ascending_.push_back(key);
    return true;
  }

 private:
  __attribute__((noinline)) bool insert_in_table(const Key& key) {
    if (table_.empty()) table_.insert(ascending_.begin(), ascending_.end());
    return table_.insert(key).second;
  }

  std::vector<Key> ascending_;
  std::unordered_set<Key> table_;
};

class WordSet {
 public:
  static constexpr size_t most_packed_letters = 10;

  explicit WordSet(size_t expected) : packed_(expected) {}

  // A packed word is the sum of this over its letters. The numbers then sort as the words do.
  static uint64_t packed(uint64_t letter, size_t position) {
    return position < most_packed_letters ? letter << (58 - 6 * position) : 0;
  }

  // Both return false if the word was there already.
  bool insert(uint64_t packed_word) { return packed_.insert(packed_word); }
  bool insert(const Word& word) {
    uint64_t packed_word = 0;
    for (size_t i = 0; i < word.size(); ++i) {
      if (i == most_packed_letters || word[i] >= 64) return others_.insert(word);
      packed_word += packed(word[i], i);
    }
    return insert(packed_word);
  }

 private:
  MostlyAscendingSet<uint64_t> packed_;
  MostlyAscendingSet<Word> others_{0};
};

}  // namespace wordgrid
