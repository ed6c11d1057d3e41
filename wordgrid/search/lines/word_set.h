// A set of words. Nearly all fit in a number, at six bits a letter.
#pragma once

#include <utility>

#include "wordgrid/search/lines/word_numbers.h"

namespace wordgrid {

// A sorted dictionary gives its words in ascending order, and a word that is greater than all before it must
// be new. So a list is enough until a word comes out of order, and only then is a hash table built.
class WordSet {
 public:
  static constexpr size_t most_packed_letters = 10;

  explicit WordSet(size_t expected) { numbers_.reserve(expected); }

  // A packed word is the sum of this over its letters. The numbers then sort as the words do.
  static uint64_t packed(uint64_t letter, size_t position) {
    return position < most_packed_letters ? letter << (58 - 6 * position) : 0;
  }

  // Both return false if the word was there already.
  bool insert(uint64_t number) {
    if (in_table_ > 0 || (!numbers_.empty() && number <= numbers_.back())) return insert_in_table(number);
    numbers_.push_back(number);
    return true;
  }

  bool insert(const Word& word) {
    uint64_t number = 0;
    for (size_t i = 0; i < word.size(); ++i) {
      if (i == most_packed_letters || word[i] >= 64) return insert_unpacked(word);
      number += packed(word[i], i);
    }
    return insert(number);
  }

 private:
  bool insert_unpacked(WordView word) {
    const size_t count = unpacked_.size();
    if (unpacked_ascend_ && (count == 0 || word > unpacked_.word_at(count - 1))) {
      unpacked_.append(word);
      return true;
    }
    unpacked_ascend_ = false;
    return unpacked_.add(word) == count;
  }

  __attribute__((noinline)) bool insert_in_table(uint64_t number) {
    if (in_table_ == 0 || 2 * in_table_ >= numbers_.size()) {
      in_table_ = 0;
      for (const uint64_t old : std::exchange(numbers_, std::vector<uint64_t>(3 * numbers_.size() + 1024))) {
        if (old != 0) place(old);
      }
    }
    return place(number);
  }

  bool place(uint64_t number) {
    auto slot =
        static_cast<size_t>(((number ^ number >> 32) * 0x9E3779B97F4A7C15 >> 32) * numbers_.size() >> 32);
    while (numbers_[slot] != 0 && numbers_[slot] != number) slot = slot > 0 ? slot - 1 : numbers_.size() - 1;
    if (std::exchange(numbers_[slot], number) != 0) return false;
    ++in_table_;
    return true;
  }

  // An ascending list, or else a hash table in which 0 is a free slot. Keeping these in a WordNumbers too
  // would slow the search of an unsorted list by a tenth.
  std::vector<uint64_t> numbers_;
  size_t in_table_ = 0;
  // The words that fit no number.
  WordNumbers unpacked_;
  bool unpacked_ascend_ = true;
};

}  // namespace wordgrid
