#include "wordgrid/dictionary.h"

#include <algorithm>

#include "common/text_cursor.h"
#include "wordgrid/letters.h"

namespace wordgrid {
namespace {

bool is_word_in_one_script(std::string_view entry) {
  const std::u16string capitals = capitals_of(entry);
  const auto cyrillic = static_cast<size_t>(std::ranges::count_if(capitals, is_cyrillic));
  return !capitals.empty() && (cyrillic == 0 || cyrillic == capitals.size());
}

}  // namespace

Dictionary::Dictionary(common::InputFile& file, const common::CodePage* assumed)
    : file_(file), reader_(file, assumed) {
  check_size(file.size());
}

bool Dictionary::read_block() {
  block_offset_ += block_.size();
  const bool more = reader_.refill(block_.size());
  const std::string_view text = reader_.text();
  check_size(reader_.bytes_read());
  check_line_lengths(text);
  block_ = more ? text.substr(0, common::whole_lines_size(text)) : text;
  sample_entries();
  return !text.empty();
}

// Counting lines all along would slow a small grid's run by a tenth, so the file is read again instead.
std::string Dictionary::place_of(uint64_t offset) {
  if (!file_.rewind()) return common::concat(file_.name(), ": after ", offset, " bytes of text");
  common::TextReader again(file_, code_page());
  common::TextCursor cursor(again);
  while (cursor.offset() < offset && !cursor.lookahead(1).empty()) {
    cursor.skip(std::min<uint64_t>(cursor.buffered().size(), offset - cursor.offset()));
  }
  return common::concat(file_.name(), ":", cursor.place().line);
}

void Dictionary::check_size(uint64_t bytes) const {
  if (bytes > largest_dictionary) {
    throw common::Failure(common::exit_bad_input, reader_.name(), ": larger than 1 GiB, which is the limit");
  }
}

// Strides over the text a limit at a time, so an ordinary block costs a few steps back to a line break.
void Dictionary::check_line_lengths(std::string_view text) {
  for (size_t start = 0; text.size() - start > longest_line;) {
    size_t stride = common::whole_lines_size(text.substr(start, longest_line + 1));
    if (stride == 0) {
      const std::string_view line = text.substr(start, text.find_first_of("\r\n", start) - start);
      // The limit is on the file's own bytes, and an 8-bit line grows as it is decoded.
      if (reader_.code_page() == nullptr || common::count_characters(line) > longest_line) {
        throw common::Failure(common::exit_bad_input, place_of(block_offset_ + start),
                              ": line is longer than 64 KiB, which is the limit");
      }
      stride = line.size();
    }
    start += stride;
  }
}

void Dictionary::sample_entries() {
  // Sampling by position meets long lines more often, so each counts for the lines of its size in one stride.
  const size_t stride = block_.size() / (block_offset_ == 0 ? 40 : 2) + 1;
  for (size_t at = 0, end = 0; at < block_.size(); at = std::max(at + stride, end + 1)) {
    const size_t start = common::whole_lines_size(block_.substr(0, at));
    for (end = at; end < block_.size() && !common::is_line_break(block_[end]);) ++end;
    const std::string_view entry = common::trimmed(block_.substr(start, end - start));
    if (entry.empty()) continue;
    const bool usable = is_word_in_one_script(entry);
    if (!usable && unusable_ == 0) unusable_example_ = common::excerpt(entry);
    (usable ? usable_ : unusable_) += std::max<size_t>(1, stride / (end + 1 - start));
  }
}

void Dictionary::warn_if_unusable() const {
  if (unusable_ > usable_) {
    common::report(common::concat(reader_.name(),
                                  ": warning: most lines are not plain words and match nothing, ", "such as ",
                                  unusable_example_));
  } else if (usable_ == 0) {
    common::report(common::concat(reader_.name(), ": warning: no words in it"));
  }
}

}  // namespace wordgrid
