// Gathers words that came in no useful order, and hands them back grouped by prefix, as the sieve likes them.
#pragma once

#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "wordgrid/puzzle/alphabet.h"

namespace wordgrid {

class WordBatch {
 public:
  void add(std::string_view spelling, WordView word) {
    uint64_t head = 0;
    for (size_t i = 0; i < sizeof head; ++i) head = head << 8 | (i < word.size() ? word[i] : no_letter);
    entries_.push_back({head, narrow(spellings_.size()), narrow(spelling.size()), narrow(letters_.size()),
                        narrow(word.size())});
    spellings_ += spelling;
    letters_ += word;
  }

  bool empty() const { return entries_.empty(); }
  bool is_full() const { return spellings_.size() >= size_t{4} << 20; }

  // Calls `visit(spelling, word)` for every entry. Dictionary of one word keep their order.
  template <class Visit>
  void drain(Visit visit) {
    std::ranges::sort(entries_, {},
                      [](const Entry& entry) { return std::pair(entry.head, entry.spelling_start); });
    for (const Entry& entry : entries_) {
      visit(std::string_view(&spellings_[entry.spelling_start], entry.spelling_size),
            WordView(&letters_[entry.word_start], entry.word_size));
    }
    entries_.clear();
    spellings_.clear();
    letters_.clear();
  }

 private:
  struct Entry {
    uint64_t head;
    uint32_t spelling_start;
    uint32_t spelling_size;
    uint32_t word_start;
    uint32_t word_size;
  };

  static uint32_t narrow(size_t size) { return static_cast<uint32_t>(size); }

  std::vector<Entry> entries_;
  std::string spellings_;
  Word letters_;
};

}  // namespace wordgrid
