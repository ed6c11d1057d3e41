// A hash set of words in two flat arrays, so that adding a word allocates nothing of its own.
#pragma once

#include <cstdint>
#include <vector>

#include "wordgrid/alphabet.h"

namespace wordgrid {

class WordSet {
 public:
  bool contains(WordView word) const { return slots_[find_slot(word, hash_of(word))].start != 0; }

  // Returns false if the word was there already.
  bool insert(WordView word) {
    const uint32_t hash = hash_of(word);
    Slot& slot = slots_[find_slot(word, hash)];
    if (slot.start != 0) return false;
    slot = {hash, static_cast<uint32_t>(letters_.size())};
    letters_ += word;
    letters_ += no_letter;
    if (2 * ++size_ > slots_.size()) grow();
    return true;
  }

 private:
  struct Slot {
    uint32_t hash = 0;
    // In `letters_`; 0 marks a free slot.
    uint32_t start = 0;
  };

  static uint32_t hash_of(WordView word) { return static_cast<uint32_t>(std::hash<WordView>()(word)); }

  size_t find_slot(WordView word, uint32_t hash) const {
    for (size_t probe = hash;; ++probe) {
      const size_t at = probe & (slots_.size() - 1);
      if (slots_[at].start == 0 || (slots_[at].hash == hash && word == &letters_[slots_[at].start]))
        return at;
    }
  }

  void grow() {
    std::vector<Slot> old(2 * slots_.size());
    old.swap(slots_);
    for (const Slot& slot : old) {
      if (slot.start != 0) slots_[find_slot(&letters_[slot.start], slot.hash)] = slot;
    }
  }

  std::vector<Slot> slots_ = std::vector<Slot>(512);
  Word letters_ = {no_letter};
  size_t size_ = 0;
};

}  // namespace wordgrid
