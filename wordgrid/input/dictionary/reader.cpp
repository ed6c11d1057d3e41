#include "wordgrid/input/dictionary/reader.h"

#include <utility>

#include "common/os/process.h"
#include "common/text/counting.h"
#include "wordgrid/input/delimited.h"
#include "wordgrid/input/dictionary/line_forms.h"
#include "wordgrid/input/dictionary/whole_forms.h"
#include "wordgrid/input/dictionary/word_column.h"
#include "wordgrid/input/literal.h"

namespace wordgrid {
namespace {

constexpr size_t start_size = size_t{32} << 10;
constexpr size_t longest_pipe_sample = size_t{1} << 20;
constexpr size_t sampled_pieces = 32;
constexpr size_t piece_size = 256;

// The whole lines of some pieces, evenly spread from the start of a text to its very end.
// `piece_at(offset, size)` gives the text there.
template <class PieceAt>
std::string spread_over(uint64_t size, size_t pieces, PieceAt piece_at) {
  assert(pieces > 1 && size >= piece_size);
  std::string lines;
  for (size_t i = 0; i < pieces; ++i) {
    const uint64_t offset = (size - piece_size) * i / (pieces - 1) / 2 * 2;  // Even, for UTF-16.
    // Of a piece that had to be longer, one line is its share.
    for (size_t length = piece_size; length <= longest_line; length *= 16) {
      const std::string piece = piece_at(offset, length);
      std::string_view whole(piece.data(), common::whole_lines_size(piece));
      common::take_line(whole);
      if (whole.size() <= 1) continue;
      lines.append(length > piece_size ? common::take_line(whole) : whole) += '\n';
      break;
    }
  }
  return lines;
}

std::string spread_over(std::string_view text, size_t pieces) {
  if (text.size() <= pieces * piece_size) return std::string(text) + '\n';
  return spread_over(text.size(), pieces, [text](uint64_t offset, size_t size) {
    return std::string(text.substr(static_cast<size_t>(offset), size));
  });
}

}  // namespace

DictionaryReader::DictionaryReader(const std::string& path, DictionaryOptions options, common::Warn warn,
                                   std::string* copy)
    : file_(std::in_place, path, options.advice_if_missing),
      options_(std::move(options)),
      text_(common::text_of(*file_, options_.code_page, copy, std::move(warn))) {}

DictionaryReader::DictionaryReader(std::string name, std::string_view bytes, common::Warn warn,
                                   DictionaryOptions options)
    : bytes_(bytes),
      options_(std::move(options)),
      text_(std::move(name), common::bytes_of(bytes), options_.code_page, std::move(warn)) {}

common::TextReader DictionaryReader::lend_encoding(common::TextReader grid_text) {
  grid_text.guess_code_page = [this](std::string_view /*sample*/) {
    choose_form();
    return code_page();
  };
  return grid_text;
}

void DictionaryReader::choose_form() try {
  if (std::exchange(has_started_, true)) return;
  text_.guess_code_page = likeliest_code_page;
  read_until(start_size, true);
  is_read_whole_ =
      options_.form == FormName::all || options_.form == FormName::json ||
      (options_.form == FormName::guessed && looks_like_literal(text_.text().substr(0, start_size)));
  if (is_read_whole_) {
    read_until(SIZE_MAX);
  } else if (is_pipe() && options_.form != FormName::plain && !is_plain_list(text_.text())) {
    read_until(longest_pipe_sample);
  }
  take_sample();
  refuse_damaged_lines(sample_, code_page());

  const std::string_view text = text_.text();
  if (is_read_whole_) {
    form_ = options_.form == FormName::all ? form_of_all_words(text) : form_of_literal(text, options_.column);
  } else {
    const std::string_view start = text.substr(0, has_more_ ? common::whole_lines_size(text) : text.size());
    if (is_pipe()) start_ = start.substr(0, start_size);
    form_ = form_of_lines(start.empty() ? text : start, sample_, options_);
    if (is_pipe()) sample_.clear();
  }
  if (form_.take_words && options_.is_guessed()) {
    text_.warn(" note: read as ", form_.description, " (--words-form chooses another form)");
  }
} catch (const Fault& fault) {
  refuse(fault);
}

// A pipe that stalls while it seems a plain list is taken for one, so that its words need not wait.
void DictionaryReader::read_until(size_t size, bool unless_stalled_and_plain) {
  const auto may_stop = [&] {
    const std::string_view lines = text_.text().substr(0, common::whole_lines_size(text_.text()));
    return !lines.empty() && is_stalled() &&
           (options_.form == FormName::plain ||
            (options_.is_guessed() && literal_in(lines).empty() && is_plain_list(lines)));
  };
  while (has_more_ && text_.text().size() < size && !(unless_stalled_and_plain && is_pipe() && may_stop())) {
    has_more_ = text_.refill(0);
    check_size();
  }
}

std::string DictionaryReader::read_at(uint64_t offset, size_t most) const {
  return file_ ? file_->read_at(offset, most) : std::string(bytes_.substr(static_cast<size_t>(offset), most));
}

void DictionaryReader::take_sample() {
  std::string_view text = text_.text();
  if (is_read_whole_) {
    // There may be no lines, so commas stand for their ends.
    const auto piece_at = [text](uint64_t offset, size_t size) {
      std::string piece(text.substr(static_cast<size_t>(offset), size));
      std::ranges::replace(piece, ',', '\n');
      return piece;
    };
    sample_ = text.size() > start_size ? spread_over(text.size(), sampled_pieces, piece_at)
                                       : piece_at(0, start_size);
    return;
  }
  if (text_.bytes_read() < size()) {
    sample_ = spread_over(size(), sampled_pieces, [this](uint64_t offset, size_t most) {
      return text_.decoded(read_at(offset, most));
    });
  } else {
    if (is_pipe() && has_more_) text = text.substr(0, common::whole_lines_size(text));
    sample_ = spread_over(text, 4 * sampled_pieces);
  }
  if (sample_.size() <= 1) sample_ = text_.text().substr(0, start_size);  // The lines are very long.
}

bool DictionaryReader::read_block(size_t wanted) try {
  choose_form();
  if (!take_block(std::max(wanted, common::TextReader::block_size))) return false;
  const std::string_view lines = block().text();
  if (some_words_.size() < start_size) {
    const std::string_view some =
        lines.substr(0, some_words_.size() < piece_size ? 16 * piece_size : piece_size);
    some_words_.append(some.size() == lines.size() ? some : some.substr(0, common::whole_lines_size(some))) +=
        '\n';
  }
  return true;
} catch (const Fault& fault) {
  refuse(fault);
}

common::PaddedText DictionaryReader::read_all() {
  choose_form();
  common::PaddedText all;
  if (!is_read_whole_) {
    all.make_room(static_cast<size_t>(size()));
    common::os::prefer_large_pages(all.text().data(), static_cast<size_t>(size()));
    while (read_block()) all.append(block().text());
    return all;
  }
  // The words are shorter than the text that they came from, and so can take its place.
  std::string late;
  size_t size = 0;
  for (; read_block(); common::throw_if_stopped()) {
    const size_t count = late.copy(text_.writable() + size, passed_ - size);
    size += count;
    late.erase(0, count).append(block().text());
  }
  all = text_.take_text();
  all.cut_to(size);
  all.append(late);
  return all;
}

bool DictionaryReader::take_block(size_t wanted) {
  pass_block();
  if (!is_read_whole_) read_lines(wanted);
  std::string_view text = text_.text().substr(passed_, is_read_whole_ ? SIZE_MAX : used_);
  const size_t offered = text.size();
  const bool has_block = is_read_whole_ ? !text.empty() : !text_.text().empty();
  if (form_.take_words) {
    taken_.clear();
    if (has_block) form_.take_words(text, taken_, wanted);
    // What is left of some lines is a row that needs the next ones.
    if (!is_read_whole_ && !text.empty() && (!has_more_ || text.size() > longest_line)) {
      throw unclosed_quote(text);
    }
    used_ = offered - text.size();
    // An escape can name a letter that the file's encoding, and so the answer's, does not have.
    if (is_read_whole_ && code_page() != nullptr && !code_page()->can_encode(taken_)) {
      throw Fault(text_.text().substr(passed_), "it is not UTF-8, but has escapes for letters beyond ",
                  code_page()->name, "; save it as UTF-8");
    }
    words_.cut_to(0);
    words_.append(taken_);
  }
  if (is_pipe() && !is_read_whole_) {
    watch_pipe(has_block ? text_.text().substr(0, used_) : std::string_view());
  }
  return has_block;
}

void DictionaryReader::pass_block() {
  const std::string_view block = text_.text().substr(passed_, std::exchange(used_, 0));
  passed_ += block.size();
  if (block.empty() || !(form_.take_words || is_pipe())) return;
  lines_before_ += common::count_line_breaks(block) - (is_after_return_ && block[0] == '\n');
  is_after_return_ = block.back() == '\r';
}

// Drops the text that is passed, and lets `used_` cover the next lines. If one is too long, they end before
// it, so that the words above it are found before the run fails.
void DictionaryReader::read_lines(size_t wanted) {
  if (std::exchange(has_given_block_, true)) has_more_ = text_.refill(std::exchange(passed_, 0), wanted);
  while (has_more_ && text_.text().size() < wanted / 2 && !is_stalled()) has_more_ = text_.refill(0);
  check_size();

  const std::string_view text = text_.text();
  const size_t good_size = size_before_long_line();
  if (good_size == 0 && !text.empty()) {
    throw Fault(text.substr(0, longest_line), "line is longer than 64 KiB, which is the limit");
  }
  used_ = std::min(good_size, has_more_ ? common::whole_lines_size(text) : text.size());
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

void DictionaryReader::check_size() const {
  if (std::max(size(), text_.bytes_read()) > largest_dictionary) {
    throw common::Failure(common::exit_bad_input, text_.name(), ": larger than 1 GiB, which is the limit");
  }
}

// A pipe is sampled as it passes. At its end the form that its start gave must still be the one.
void DictionaryReader::watch_pipe(std::string_view lines) {
  if (!lines.empty() && sample_.size() < longest_pipe_sample) {
    sample_ += spread_over(lines, 2 + lines.size() / start_size);
  }
  if (!text_.text().empty()) return;
  refuse_damaged_lines(sample_, code_page());
  if (!options_.is_guessed() || form_of_lines(start_, sample_, options_).description == form_.description) {
    return;
  }
  std::string_view last =
      common::trimmed(std::string_view(sample_).substr(0, sample_.find_last_not_of("\r\n") + 1));
  throw two_forms_in(last.substr(common::whole_lines_size(last)));
}

// Counting the lines of a plain file as they pass would slow a small grid's run by a tenth. So a line that is
// not in hand is looked for by its text, in the file read anew. What a pipe gave earlier has no number.
void DictionaryReader::refuse(const Fault& fault) const {
  uint64_t line = lines_before_ + 1;
  const auto find_in = [&](std::string_view text) {
    for (LineReader lines(text); !lines.at_end(); ++line) {
      const std::string_view own = lines.take_line();
      if (is_read_whole_ ? own.find(fault.at) != std::string_view::npos : own.starts_with(fault.at)) {
        return true;
      }
    }
    return false;
  };
  bool is_found = common::lies_in(fault.at, text_.text().substr(passed_)) &&
                  (form_.take_words || is_pipe() || !has_given_block_);
  if (is_found) {
    const std::string_view before(text_.text().data() + passed_, fault.at.data());
    line += common::count_line_breaks(before) - (is_after_return_ && before.starts_with('\n'));
  } else if (is_pipe() || is_read_whole_) {
    is_found = find_in(text_.text());
  } else {
    const auto source = [this, offset = uint64_t{0}](char* bytes, size_t most) mutable {
      const size_t count = read_at(offset, most).copy(bytes, most);
      offset += count;
      return count;
    };
    common::TextReader again(text_.name(), source, code_page(), [](std::string_view /*warned_already*/) {});
    size_t whole = 0;
    for (bool has_more = true; has_more && !is_found;) {
      has_more = again.refill(whole, 2 * longest_line);
      // A final CR waits for its LF, and a line that is too long ends the search.
      const std::string_view text = again.text();
      whole = has_more ? common::whole_lines_size(text.substr(0, text.size() - text.ends_with('\r')))
                       : text.size();
      is_found = find_in(text.substr(0, text.size() - whole > 4 * longest_line ? text.size() : whole));
    }
  }
  throw common::Failure(common::exit_bad_input, text_.name(), is_found ? common::concat(":", line) : "", ": ",
                        fault.what());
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
