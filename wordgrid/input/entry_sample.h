// Some two hundred entries from all over a dictionary, by which to tell the user what is wrong with it. The
// search never looks at most lines, and should not have to.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "wordgrid/puzzle/alphabet.h"

namespace wordgrid {

class EntrySample {
 public:
  // The size is 0 if it is not known.
  explicit EntrySample(uint64_t file_size) : file_size_(file_size) {}

  // Where in some lines the sample's first word and its first unusable entry start, if they do.
  struct Firsts {
    std::optional<size_t> word;
    std::optional<size_t> unusable;
  };

  // Takes the next whole lines.
  Firsts add(std::string_view lines);

  bool is_empty() const { return usable_ + unusable_ == 0; }
  uint64_t percent_unusable() const { return 100 * unusable_ / std::max<uint64_t>(usable_ + unusable_, 1); }
  // The first entry that is unusable, in quotes, and why.
  const std::string& example() const { return example_; }
  // An entry in quotes if the sample has words, but none with a letter of the alphabet. Otherwise empty.
  std::string word_foreign_to(const Alphabet& alphabet) const;

 private:
  uint64_t file_size_;
  uint64_t offset_ = 0;
  uint64_t next_ = 0;
  // Each entry counts for the bytes that it stands for.
  uint64_t usable_ = 0;
  uint64_t unusable_ = 0;
  uint64_t words_seen_ = 0;
  std::string example_;
  std::string some_words_;
};

}  // namespace wordgrid
