// Reads a word list in blocks of whole lines, within the limits.
#pragma once

#include <string>

#include "common/cli/files.h"
#include "common/text/lines.h"
#include "common/text/text_reader.h"

namespace wordgrid {

inline constexpr uint64_t largest_dictionary = uint64_t{1} << 30;
inline constexpr size_t longest_line = size_t{64} * 1024;

class DictionaryReader {
 public:
  // `text` reads from `file`.
  DictionaryReader(const common::InputFile& file, common::TextReader text);

  // Reads about `wanted` bytes, unless a pipe stalls first. Returns false at the end.
  bool read_block(size_t wanted = 0);
  // Whole lines in UTF-8, perhaps none.
  common::PaddedView block() const { return text_.padded().first(block_size_); }

  // Null for a Unicode file.
  const common::CodePage* code_page() const { return text_.code_page(); }

  // Call it at the end. Judges by a sample of the lines, since the search never looks at most of them.
  void warn_if_unusable() const;

 private:
  void check_size(uint64_t bytes) const;
  size_t size_before_long_line() const;
  std::string place_of(uint64_t offset) const;
  void sample_entries();

  const common::InputFile& file_;
  common::TextReader text_;
  size_t block_size_ = 0;
  uint64_t block_offset_ = 0;
  uint64_t usable_ = 0;
  uint64_t unusable_ = 0;
  std::string unusable_example_;
};

// Calls `visit` with every line of the dictionary that is not blank, trimmed.
template <class Visit>
void for_each_entry(DictionaryReader& reader, Visit visit) {
  while (reader.read_block()) {
    for (std::string_view lines = reader.block().text(); !lines.empty();) {
      const std::string_view entry = common::trimmed(common::take_line(lines));
      if (!entry.empty()) visit(entry);
    }
  }
}

}  // namespace wordgrid
