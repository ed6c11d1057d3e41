#include "wordgrid/input/dictionary/reader.h"

#include <utility>

#include "common/text/counting.h"
#include "wordgrid/input/dictionary/line_forms.h"
#include "wordgrid/input/dictionary/pattern.h"
#include "wordgrid/input/dictionary/plain_list.h"
#include "wordgrid/input/dictionary/scan.h"

namespace wordgrid {
namespace {

// Whether the list may be streamed, by its first 16 rows; empty if it takes more text to tell. This only
// decides how soon the words come: a list gives the same ones either way.
std::optional<bool> may_stream(std::string_view text, bool has_more, const DictionaryOptions& options) {
  constexpr size_t enough_rows = 16;
  if (options.form == WordsForm::plain) return true;
  if (options.form == WordsForm::table || !options.column.empty()) return false;
  const bool is_all = !has_more && text.size() <= longest_line;
  std::string_view rest =
      text.substr(0, is_all ? text.size() : common::whole_lines_size(text.substr(0, longest_line)));
  size_t rows = 0;
  size_t bare = 0;
  while (rows < enough_rows && !rest.empty()) {
    const std::string_view line = common::take_line(rest);
    // The lines inside a quoted field may look like words.
    if (std::ranges::count(line, '"') % 2 == 1) return false;
    rows += !is_filler(line);
    bare += is_bare_word(line);
  }
  if (rows < enough_rows && !is_all) return text.size() > longest_line ? std::optional(false) : std::nullopt;
  const std::string_view start(text.data(), rest.data());
  return is_over_half(bare, rows) && !count_above(start) && !may_have_header(start) &&
         !is_free_text(start, options);
}

void reserve(common::PaddedText& text, uint64_t size) {
  text.make_room(static_cast<size_t>(size));
  common::os::prefer_large_pages(text.text().data(), static_cast<size_t>(size));
}

}  // namespace

DictionaryReader::DictionaryReader(const std::string& path, DictionaryOptions options, common::Warn warn,
                                   std::string* copy)
    : file_(std::in_place, path, options.advice_if_missing),
      size_(is_pipe() ? 0 : file_->facts().size),
      options_(std::move(options)),
      text_(common::text_of(*file_, options_.code_page, copy, std::move(warn))) {}

DictionaryReader::DictionaryReader(common::TextReader text, size_t size, DictionaryOptions options)
    : size_(size), options_(std::move(options)), text_(std::move(text)) {}

common::TextReader DictionaryReader::lend_encoding(common::TextReader grid_text) {
  grid_text.guess_code_page = [this](std::string_view /*sample*/) {
    choose_way();
    return code_page();
  };
  return grid_text;
}

void DictionaryReader::choose_way() {
  if (way_ != Way::undecided) return;
  text_.guess_code_page = likeliest_code_page;
  std::optional<bool> streams;
  do {
    read_more(0, common::TextReader::block_size);
  } while (!(streams = may_stream(text_.text(), has_more_, options_)));
  // Comments may hide the start of a JSON list.
  while (!*streams && has_more_ && text_.text().size() < longest_line) read_more(0, longest_line);
  way_ = *streams ? Way::streamed : is_free_text(text_.text(), options_) ? Way::whole_text : Way::whole_lines;
  if (!*streams) reserve(aside_.text, size_);
}

void DictionaryReader::read_more(size_t used, size_t wanted) {
  has_more_ = text_.refill(used, wanted);
  while (has_more_ && is_pipe() && text_.text().size() < wanted / 2 && !is_stalled()) {
    has_more_ = text_.refill(0);
  }
  if (std::max(size_, text_.bytes_read()) > largest_dictionary) {
    throw common::Failure(common::exit_bad_input, text_.name(), ": larger than 1 GiB, which is the limit");
  }
}

bool DictionaryReader::read_block(size_t wanted) {
  choose_way();
  if (last_block_) return false;
  if (way_ != Way::streamed) {
    while (take_lines(0)) aside_.text.append(block().text());
    read_last_block();
  } else if (take_lines(wanted)) {
    set_aside_other_lines();
  } else {
    read_last_block();
  }

  const std::string_view lines = block().text();
  for (size_t at = 0; at < lines.size() && some_words_.size() < longest_line; at += longest_line) {
    std::string_view some = lines.substr(at, some_words_.size() < 256 ? 4096 : 256);
    if (at > 0) common::take_line(some);
    some_words_.append(some) += '\n';
  }
  return true;
}

common::PaddedText DictionaryReader::read_all() {
  choose_way();
  common::PaddedText all;
  if (way_ == Way::streamed) reserve(all, size_);
  while (read_block() && way_ == Way::streamed) {
    // The file's last line may have no break, and the words that were set aside come after it.
    if (all.size() > 0 && !common::is_line_break(all.text().back())) all.append("\n");
    all.append(block().text());
  }
  return way_ == Way::streamed ? std::move(all) : std::move(*last_block_);
}

// Drops the latest lines, and lets `used_` cover the next. If one is too long, they end before it, so that
// the words above it are found before the run fails. Returns false at the end.
bool DictionaryReader::take_lines(size_t wanted) {
  if (used_) read_more(*used_, std::max(wanted, common::TextReader::block_size));
  const std::string_view text = text_.text();
  used_ = way_ == Way::whole_text ? text.size() : size_before_long_line();
  if (*used_ == 0 && !text.empty()) {
    const size_t line = common::count_line_breaks(aside_.text.text()) + lines_passed_ + 1;
    throw common::Failure(common::exit_bad_input, text_.name(), ":", line,
                          ": line is longer than 64 KiB, which is the limit");
  }
  // A final CR waits for its LF.
  if (has_more_ && way_ != Way::whole_text) {
    used_ = std::min(*used_, common::whole_lines_size(text.substr(0, text.size() - text.ends_with('\r'))));
  }
  return !text.empty();
}

// Jumps ahead by the longest line allowed, and looks back for a line break. If there is none, a line is too
// long.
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

// The scan passes most lines, and this judges the first of the block and each one that the scan stops at.
void DictionaryReader::set_aside_other_lines() {
  const std::string_view text = block().text();
  const auto pass = [this](size_t lines, size_t bare_lines) {
    aside_.bare_lines += bare_lines;
    lines_passed_ += lines;
  };
  for (std::string_view rest = text; !rest.empty();) {
    const std::string_view line = common::take_line(rest);
    if (is_bare_word(common::trimmed(line)) && !is_damaged(line, code_page())) {
      pass(1, 1);
    } else {
      aside_.text.append(std::string(std::exchange(lines_passed_, 0), '\n').append(line) += '\n');
    }
    const Scan scan = pass_bare_lines(block(), text.size() - rest.size());
    pass(scan.lines, scan.filled_lines);
    rest = text.substr(
        std::max(text.size() - rest.size(), common::whole_lines_size(text.substr(0, scan.place))));
  }
}

void DictionaryReader::read_last_block() try {
  PlainList list = plain_list_of(aside_, options_, code_page());
  if (options_.is_guessed() && !list.form.empty()) {
    text_.warn(" note: read as ", list.form, " (--words-form chooses another form)");
  }
  for (const Fault& note : list.notes) text_.warn(place_of(note.at), " note: ", note.what());
  last_block_ = std::move(list.words);
  aside_ = {};
} catch (const Fault& fault) {
  throw common::Failure(common::exit_bad_input, text_.name(), ":", place_of(fault.at), " ", fault.what());
}

// Such as "12:". Empty for a refusal of lines that were streamed.
std::string DictionaryReader::place_of(std::string_view part) const {
  const std::string_view text = aside_.text.text();
  if (!common::lies_in(part, text)) return "";
  return common::concat(common::count_line_breaks({text.data(), part.data()}) + 1, ":");
}

void DictionaryReader::warn_if_empty() const {
  if (words_of(some_words_, "", 1).empty()) text_.warn(" warning: no words in it");
}

void DictionaryReader::warn_if_foreign_to(const Alphabet& alphabet) const {
  for (std::string_view rest = some_words_; !rest.empty();) {
    if (alphabet.letter_of(common::take_character(rest)) != no_letter) return;
  }
  std::string_view words = some_words_;
  if (const std::string_view word = take_word(words); !word.empty()) {
    text_.warn(" warning: ", common::excerpt(word),
               " and the other words sampled share no letter with the grid; is it the right language?");
  }
}

}  // namespace wordgrid
