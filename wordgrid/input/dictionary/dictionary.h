// A word list held whole, to search and to look words up in.
#pragma once

#include <mutex>

#include "wordgrid/input/dictionary/reader.h"

namespace wordgrid {

// Any number of threads may use one.
class Dictionary {
 public:
  explicit Dictionary(DictionaryReader& reader);

  // The words, a line each, in their own order.
  common::PaddedView lines() const { return text_.view(); }
  // Null for a Unicode file.
  const common::CodePage* code_page() const { return code_page_; }
  void require_letters(std::u16string_view of_grid, const Rules& rules) const {
    guessed_encoding_.require_letters(of_grid, rules);
  }

  // Builds the index, which otherwise the first call of the two below does.
  void prepare() const { std::call_once(is_indexed_, &Dictionary::build_index, this); }
  bool has_spelling(std::string_view spelling) const;
  // The first line that is this word once both are folded. Empty if there is none.
  std::string_view spelling_of(std::string_view word, Folding folding) const;

 private:
  struct Entry {
    uint32_t start;
    // The entry after it in its bucket, counted from 1.
    uint32_t next;
  };

  void build_index() const;
  template <class Test>
  std::string_view first_line_like(std::string_view word, Test test) const;

  common::PaddedText text_;
  const common::CodePage* code_page_;
  GuessedEncoding guessed_encoding_;
  // A hash table. Words that differ only in case or accents share a bucket. A bucket holds the number of its
  // first entry.
  mutable std::once_flag is_indexed_;
  mutable std::vector<uint32_t> buckets_;
  mutable std::vector<Entry> entries_;
};

}  // namespace wordgrid
