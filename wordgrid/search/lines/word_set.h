// A set of words. Nearly all fit in a number, at six bits a letter.
#pragma once

#include <unordered_set>
#include <utility>

#include "wordgrid/puzzle/alphabet.h"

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
  bool insert_unpacked(const Word& word) {
    if (unpacked_table_.empty() && word > WordView(unpacked_list_).substr(last_unpacked_)) {
      last_unpacked_ = unpacked_list_.size() + 1;
      (unpacked_list_ += no_letter) += word;
      return true;
    }
    while (!unpacked_list_.empty()) {
      const size_t gap = unpacked_list_.rfind(no_letter);
      unpacked_table_.insert(unpacked_list_.substr(gap + 1));
      unpacked_list_.resize(gap);
    }
    return unpacked_table_.insert(word).second;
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

  // An ascending list, or else a table in which 0 is a free slot.
  std::vector<uint64_t> numbers_;
  size_t in_table_ = 0;
  // The same for words that fit no number. In the list each follows a `no_letter`.
  Word unpacked_list_;
  size_t last_unpacked_ = 0;
  std::unordered_set<Word> unpacked_table_;
};

}  // namespace wordgrid
