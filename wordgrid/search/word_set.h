// A set of words. While they arrive in ascending order, as from a sorted dictionary, each is new for that
// reason alone; the hash table is built only when one does not.
#pragma once

#include <bit>
#include <cstdint>
#include <vector>

#include "wordgrid/puzzle/alphabet.h"

namespace wordgrid {

class WordSet {
 public:
  explicit WordSet(size_t expected_letters) { letters_.reserve(expected_letters); }

  bool contains(WordView word) {
    if (slots_.empty() && word > WordView(letters_).substr(last_start_, letters_.size() - last_start_ - 1)) {
      return false;
    }
    if (slots_.size() < 2 * size_ + 2) rebuild_table();
    return slot_of(word) != 0;
  }

  // Returns false if the word was there already.
  bool insert(WordView word) {
    if (contains(word)) return false;
    last_start_ = static_cast<uint32_t>(letters_.size());
    if (!slots_.empty()) slot_of(word) = last_start_;
    letters_ += word;
    letters_ += no_letter;
    ++size_;
    return true;
  }

 private:
  uint32_t& slot_of(WordView word) {
    for (size_t probe = std::hash<WordView>()(word);; ++probe) {
      uint32_t& slot = slots_[probe & (slots_.size() - 1)];
      if (slot == 0 || word == &letters_[slot]) return slot;
    }
  }

  void rebuild_table() {
    slots_.assign(std::bit_ceil(8 * size_ + 2), 0);
    for (size_t start = 1; start < letters_.size();) {
      const WordView word = &letters_[start];
      slot_of(word) = static_cast<uint32_t>(start);
      start += word.size() + 1;
    }
  }

  // The words, each followed by `no_letter`. The first is empty, so that a slot of 0 can mean a free one.
  Word letters_ = {no_letter};
  uint32_t last_start_ = 0;
  size_t size_ = 0;
  std::vector<uint32_t> slots_;
};

}  // namespace wordgrid
