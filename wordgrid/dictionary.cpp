#include "wordgrid/dictionary.h"

#include <algorithm>

#include "wordgrid/letters.h"

namespace wordgrid {
namespace {

size_t after_last_break(std::string_view text) {
  return static_cast<size_t>(text.rend() - std::find_if(text.rbegin(), text.rend(), common::is_line_break));
}

bool is_word_in_one_script(std::string_view entry) {
  const std::u16string capitals = capitals_of(entry);
  const auto cyrillic = static_cast<size_t>(std::ranges::count_if(capitals, is_cyrillic));
  return !capitals.empty() && (cyrillic == 0 || cyrillic == capitals.size());
}

}  // namespace

Dictionary::Dictionary(common::TextReader& reader, common::Simd simd, uint64_t known_size)
    : reader_(reader), search_(byte_search(simd)) {
  check_size(known_size);
}

const LineBlock* Dictionary::next_block() {
  const bool more = reader_.refill(block_.text.size());
  const std::string_view text = reader_.text();
  if (text.empty()) return nullptr;
  check_size(reader_.bytes_read());
  if (after_return_ && text[0] == '\n') --lines_before_;
  check_line_lengths(text);
  index_block(more ? text.substr(0, after_last_break(text)) : text);
  lines_before_ += block_.index.breaks;
  after_return_ = block_.text.ends_with('\r');
  sample_entries();
  return &block_;
}

void Dictionary::check_size(uint64_t bytes) const {
  if (bytes > largest_dictionary) {
    throw common::Failure(common::exit_bad_input, reader_.name(), ": larger than 1 GiB, which is the limit");
  }
}

// Strides over the text a limit at a time, so an ordinary block costs a few steps back to a line break.
void Dictionary::check_line_lengths(std::string_view text) const {
  for (size_t start = 0; text.size() - start > longest_line;) {
    size_t stride = after_last_break(text.substr(start, longest_line + 1));
    if (stride == 0) {
      const std::string_view line = text.substr(start, text.find_first_of("\r\n", start) - start);
      // The limit is on the file's own bytes, and an 8-bit line grows as it is decoded.
      if (reader_.code_page() == nullptr || common::count_characters(line) > longest_line) {
        const uint64_t number = lines_before_ + common::count_line_breaks(text.substr(0, start)) + 1;
        throw common::Failure(common::exit_bad_input, reader_.name(), ":", number,
                              ": line is longer than 64 KiB, which is the limit");
      }
      stride = line.size();
    }
    start += stride;
  }
}

void Dictionary::index_block(std::string_view text) {
  const size_t most_lines = text.size() / 2 + 2 + search_slack;
  if (most_lines > index_capacity_) {
    index_capacity_ = most_lines + most_lines / 2;
    starts_ = std::make_unique_for_overwrite<uint32_t[]>(index_capacity_);
    shared_ = std::make_unique_for_overwrite<uint8_t[]>(index_capacity_);
  }
  block_ = {text, {starts_.get(), shared_.get()}};
  search_.index_lines(text, block_.index);
}

void Dictionary::sample_entries() {
  const size_t samples = usable_ + unusable_ < 100 ? 100 : 3;
  // Odd, so that a list whose lines alternate between two kinds shows both.
  const size_t stride = block_.index.count / samples | 1;
  for (size_t line = stride / 2; line < block_.index.count; line += stride) {
    const std::string_view entry = block_.entry(line);
    if (entry.empty()) continue;
    const bool usable = is_word_in_one_script(entry);
    if (!usable && unusable_ == 0) unusable_example_ = common::excerpt(entry);
    (usable ? usable_ : unusable_) += stride;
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
