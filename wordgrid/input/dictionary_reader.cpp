#include "wordgrid/input/dictionary_reader.h"

#include <algorithm>

#include "common/text/counting.h"
#include "common/text/text_cursor.h"
#include "wordgrid/puzzle/letters.h"

namespace wordgrid {
namespace {

bool is_plain_russian(std::string_view entry) {
  while (!entry.empty() && common::first_character(entry).code - U'А' <= U'я' - U'А') entry.remove_prefix(2);
  return entry.empty();
}

bool is_word_in_one_script(std::string_view entry) {
  if (is_plain_russian(entry)) return true;
  const std::u16string capitals = capitals_of(entry);
  const auto cyrillic = static_cast<size_t>(std::ranges::count_if(capitals, is_cyrillic));
  return !capitals.empty() && (cyrillic == 0 || cyrillic == capitals.size());
}

}  // namespace

DictionaryReader::DictionaryReader(const common::InputFile& file, common::TextReader text)
    : file_(file), text_(std::move(text)) {
  if (file.facts().is_regular) check_size(file.facts().size);
}

bool DictionaryReader::read_block(size_t wanted) {
  block_offset_ += block_size_;
  wanted = std::max(wanted, common::TextReader::block_size);
  bool more = text_.refill(block_size_, wanted);
  while (more && text_.text().size() < wanted / 2 && !file_.is_stalled()) more = text_.refill(0);
  check_size(text_.bytes_read());

  // The lines before one that is too long make a block of their own, so that their words are not lost.
  const std::string_view text = text_.text();
  const size_t good_size = size_before_long_line();
  if (good_size == 0 && !text.empty()) {
    throw common::Failure(common::exit_bad_input, place_of(block_offset_),
                          ": line is longer than 64 KiB, which is the limit");
  }
  block_size_ = std::min(good_size, more ? common::whole_lines_size(text) : text.size());
  sample_entries();
  return !text.empty();
}

// Counting lines all along would slow a small grid's run by a tenth, so the file is read again instead.
std::string DictionaryReader::place_of(uint64_t offset) const {
  if (!file_.rewind()) return common::concat(file_.name(), ": after ", offset, " bytes of text");
  common::TextReader again(
      file_.name(), [this](char* bytes, size_t most) { return file_.read(bytes, most); }, code_page(),
      [](std::string_view /*warned_already*/) {});
  common::TextCursor cursor(again);
  while (cursor.offset() < offset && !cursor.lookahead(1).empty()) {
    cursor.skip(
        static_cast<size_t>(std::min<uint64_t>(cursor.buffered().text().size(), offset - cursor.offset())));
  }
  return common::concat(file_.name(), ":", cursor.place().line);
}

void DictionaryReader::check_size(uint64_t bytes) const {
  if (bytes > largest_dictionary) {
    throw common::Failure(common::exit_bad_input, file_.name(), ": larger than 1 GiB, which is the limit");
  }
}

// Strides over the text a limit at a time, so an ordinary block costs a few steps back to a line break.
size_t DictionaryReader::size_before_long_line() const {
  const std::string_view text = text_.text();
  for (size_t start = 0; text.size() - start > longest_line;) {
    size_t stride = common::whole_lines_size(text.substr(start, longest_line + 1));
    if (stride == 0) {
      const std::string_view line = text.substr(start, text.find_first_of("\r\n", start) - start);
      // The limit is on the file's own bytes, and an 8-bit line grows as it is decoded.
      if (code_page() == nullptr || common::count_characters(line) > longest_line) return start;
      stride = line.size();
    }
    start += stride;
  }
  return text.size();
}

// Takes a few lines in a row from each stretch of the text. The start may be all there is, so it gives more.
void DictionaryReader::sample_entries() {
  const auto stretch = static_cast<size_t>(std::max<uint64_t>(size_t{64} * 1024, file_.facts().size / 48));
  const std::string_view lines = block().text();
  for (auto at = static_cast<size_t>((stretch - block_offset_ % stretch) % stretch); at < lines.size();
       at += stretch) {
    std::string_view rest = lines.substr(at);
    if (at > 0) common::take_line(rest);  // It may have begun before.
    for (int left = block_offset_ + at == 0 ? 40 : 3; left > 0 && !rest.empty();) {
      const std::string_view entry = common::trimmed(common::take_line(rest));
      if (entry.empty()) continue;
      --left;
      const bool usable = is_word_in_one_script(entry);
      if (!usable && unusable_ == 0) unusable_example_ = common::excerpt(entry);
      ++(usable ? usable_ : unusable_);
    }
  }
}

void DictionaryReader::warn_if_unusable() const {
  if (unusable_ > usable_) {
    text_.warn(" warning: most lines are not plain words and match nothing, such as ", unusable_example_);
  } else if (usable_ == 0) {
    text_.warn(" warning: no words in it");
  }
}

}  // namespace wordgrid
