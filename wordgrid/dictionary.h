// Reads a word list in blocks of whole lines, within the limits.
#pragma once

#include <string>

#include "common/text_reader.h"

namespace wordgrid {

inline constexpr uint64_t largest_dictionary = uint64_t{1} << 30;
inline constexpr size_t longest_line = size_t{64} * 1024;

class Dictionary {
 public:
  Dictionary(common::InputFile& file, const common::CodePage* assumed);

  // Returns false at the end.
  bool read_block();
  // Whole lines in UTF-8, perhaps none, with TextReader's padding somewhere after them.
  std::string_view block() const { return block_; }

  // Null for a Unicode file.
  const common::CodePage* code_page() const { return reader_.code_page(); }

  // Call it at the end. Judges by a sample of the lines, since the sieve never looks at most of them.
  void warn_if_unusable() const;

 private:
  void check_size(uint64_t bytes) const;
  void check_line_lengths(std::string_view text);
  std::string place_of(uint64_t offset);
  void sample_entries();

  common::InputFile& file_;
  common::TextReader reader_;
  std::string_view block_;
  uint64_t block_offset_ = 0;
  uint64_t usable_ = 0;
  uint64_t unusable_ = 0;
  std::string unusable_example_;
};

}  // namespace wordgrid
