// Numbers different words from 0, in the order in which they come.
#pragma once

#include <optional>
#include <vector>

#include "wordgrid/puzzle/alphabet.h"

namespace wordgrid {

// A hash table with all its words in one text, since a node for each would cost more than finding it did.
class WordNumbers {
 public:
  size_t size() const { return starts_.size() - 1; }

  std::optional<size_t> find(WordView word) const {
    const uint32_t entry = slots_[slot_of(word)];
    return entry == 0 ? std::nullopt : std::optional<size_t>(entry - 1);
  }

  // Gives the word's number, which is new unless it has come before.
  size_t add(WordView word) {
    if (2 * size() >= slots_.size()) {
      slots_.assign(4 * slots_.size(), 0);
      for (uint32_t number = 0; number < size(); ++number) slots_[slot_of(word_at(number))] = number + 1;
    }
    uint32_t& entry = slots_[slot_of(word)];
    if (entry == 0) {
      starts_.push_back(letters_.append(word).size());
      entry = static_cast<uint32_t>(size());
    }
    return entry - 1;
  }

 private:
  WordView word_at(size_t number) const {
    return {&letters_[starts_[number]], starts_[number + 1] - starts_[number]};
  }

  // The word's own, or the free one where it would go.
  size_t slot_of(WordView word) const {
    size_t slot = std::hash<WordView>()(word) & (slots_.size() - 1);
    while (slots_[slot] != 0 && word_at(slots_[slot] - 1) != word) slot = (slot + 1) & (slots_.size() - 1);
    return slot;
  }

  Word letters_;
  std::vector<size_t> starts_ = {0};
  // A power of two of them, each one more than a number, or 0.
  std::vector<uint32_t> slots_ = std::vector<uint32_t>(1024);
};

}  // namespace wordgrid
