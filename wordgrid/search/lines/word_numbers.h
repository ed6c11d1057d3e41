// Numbers different words from 0, in the order in which they come.
#pragma once

#include <bit>
#include <cassert>
#include <optional>
#include <vector>

#include "wordgrid/puzzle/alphabet.h"

namespace wordgrid {

// A hash table with all its words in one text, since a node for each would cost more than finding it did.
class WordNumbers {
 public:
  size_t size() const { return starts_.size() - 1; }

  WordView word_at(size_t number) const {
    return {&letters_[starts_[number]], starts_[number + 1] - starts_[number]};
  }

  std::optional<size_t> find(WordView word) const {
    assert(in_table_ == size());
    const uint32_t entry = slots_[slot_of(word)];
    return entry == 0 ? std::nullopt : std::optional<size_t>(entry - 1);
  }

  // Gives the word's number, which is new unless the word has come before.
  size_t add(WordView word) {
    if (2 * size() >= slots_.size()) {
      slots_.assign(std::bit_ceil(8 * size()), 0);
      in_table_ = 0;
    }
    for (; in_table_ < size(); ++in_table_) slots_[slot_of(word_at(in_table_))] = in_table_ + 1;
    uint32_t& entry = slots_[slot_of(word)];
    if (entry == 0) {
      append(word);
      entry = ++in_table_;
    }
    return entry - 1;
  }

  // A quicker `add` for a word that is known to be new. The word enters the table at the next `add`.
  void append(WordView word) { starts_.push_back(letters_.append(word).size()); }

 private:
  // The slot that has the word, or the free slot where it would go.
  size_t slot_of(WordView word) const {
    size_t slot = std::hash<WordView>()(word) & (slots_.size() - 1);
    while (slots_[slot] != 0 && word_at(slots_[slot] - 1) != word) slot = (slot + 1) & (slots_.size() - 1);
    return slot;
  }

  Word letters_;
  std::vector<size_t> starts_ = {0};
  // A slot holds a word's number plus 1, or 0 if it is free. The size is a power of two.
  std::vector<uint32_t> slots_ = std::vector<uint32_t>(64);
  uint32_t in_table_ = 0;
};

}  // namespace wordgrid
