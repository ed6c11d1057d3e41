// Reads a dictionary of any form as blocks of plain lines, within the limits.
#pragma once

#include <string>

#include "common/cli/files.h"
#include "common/text/lines.h"
#include "common/text/text_reader.h"
#include "wordgrid/input/dictionary_forms.h"
#include "wordgrid/input/entry_sample.h"

namespace wordgrid {

inline constexpr uint64_t largest_dictionary = uint64_t{1} << 30;
inline constexpr size_t longest_line = size_t{64} * 1024;

class DictionaryReader {
 public:
  // `text` reads from `file`.
  DictionaryReader(const common::InputFile& file, common::TextReader text)
      : DictionaryReader(&file, std::move(text)) {}
  // For text in memory.
  explicit DictionaryReader(common::TextReader text) : DictionaryReader(nullptr, std::move(text)) {}

  // Reads about `wanted` bytes, unless a pipe stalls first. Returns false at the end.
  bool read_block(size_t wanted = 0);
  // Whole lines in UTF-8, perhaps none.
  common::PaddedView block() const { return form_ ? entries_.view() : text_.padded().first(block_size_); }

  // 0 unless it is a regular file.
  uint64_t file_size() const { return is_regular_file() ? file_->facts().size : 0; }
  // Null for a Unicode file.
  const common::CodePage* code_page() const { return text_.code_page(); }

  // A reader for a grid. One in an 8-bit encoding is too short to judge by, and so follows the dictionary.
  common::TextReader lend_encoding(common::TextReader grid_text);

  // Call these at the end.
  void warn_if_unusable() const;
  void warn_if_foreign_to(const Alphabet& alphabet) const;

 private:
  // A place in the text. Its lines are known only if they are being counted.
  struct Mark {
    uint64_t offset = 0;
    uint64_t lines_before = 0;
  };

  DictionaryReader(const common::InputFile* file, common::TextReader text);

  bool is_regular_file() const { return file_ != nullptr && file_->facts().is_regular; }
  bool is_stalled() const { return file_ != nullptr && file_->is_stalled(); }
  void read_start();
  void take_lines();
  void take_json();
  void sample_block();
  void check_size(uint64_t bytes) const;
  size_t size_before_long_line() const;
  // What follows the file's name and a colon in a message.
  std::string place_of(Mark mark) const;
  bool counts_lines() const { return form_ || !is_regular_file(); }

  const common::InputFile* file_;
  common::TextReader text_;
  bool has_started_ = false;
  bool is_first_block_ = true;
  bool has_more_ = true;
  std::optional<DictionaryForm> form_;
  // What the form has made of the block.
  common::PaddedText entries_;
  bool json_is_open_ = false;
  size_t block_size_ = 0;
  uint64_t block_offset_ = 0;
  uint64_t lines_before_ = 0;
  bool after_return_ = false;
  EntrySample sample_;
  Mark first_word_;
  Mark first_unusable_;
};

// Both call `visit` with every line that is not blank, trimmed.
template <class Visit>
void for_each_entry(std::string_view lines, Visit visit) {
  while (!lines.empty()) {
    const std::string_view entry = common::trimmed(common::take_line(lines));
    if (!entry.empty()) visit(entry);
  }
}

template <class Visit>
void for_each_entry(DictionaryReader& reader, Visit visit) {
  while (reader.read_block()) for_each_entry(reader.block().text(), std::ref(visit));
}

}  // namespace wordgrid
