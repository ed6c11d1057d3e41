// How a dictionary lists its words, and the plain list that is made of it.
#pragma once

#include "common/cli/files.h"
#include "common/os/process.h"
#include "common/text/encoding.h"
#include "common/text/numbers.h"
#include "common/text/padded_text.h"
#include "wordgrid/input/lines.h"
#include "wordgrid/word_format.h"

namespace wordgrid {

inline constexpr size_t longest_line = size_t{64} * 1024;

// So many odd lines may be slips, and say nothing about the form of their list.
inline constexpr size_t a_few = 3;
inline size_t most_strays_among(size_t lines) { return std::max(a_few, a_hundredth_of(lines)); }

// What the user has said about a dictionary.
struct DictionaryOptions {
  // For a file that is not Unicode; null to guess.
  const common::CodePage* code_page = nullptr;
  WordsForm form = WordsForm::guessed;
  // A number from 1, a name, or nothing.
  std::string column = {};
  // Added to the message if there is no such file.
  std::string_view advice_if_missing = {};

  bool is_guessed() const { return form == WordsForm::guessed && column.empty(); }

  void check() const {
    if (common::parse_whole_number(column) == 0U) {
      throw common::Failure(common::exit_bad_usage, "--column counts from 1");
    }
    if (!column.empty() && form != WordsForm::guessed && form != WordsForm::table &&
        form != WordsForm::json) {
      throw common::Failure(common::exit_bad_usage,
                            "--column works only with --words-form table or json, or with no --words-form");
    }
  }
};

// The lines of a dictionary that have not gone straight to the search.
struct SetAside {
  // Each line that has gone is left as an empty one, so that the others keep their numbers.
  common::PaddedText text{};
  size_t bare_lines = 0;
};

// Calls `visit` with every line that is not blank, trimmed.
template <class Visit>
void for_each_spelling(std::string_view text, Visit visit) {
  for (LineReader lines(text); !lines.at_end();) {
    const std::string_view spelling = common::trimmed(lines.take_line());
    if (!spelling.empty()) visit(spelling);
  }
}

// Collects words, one on each line.
class WordList {
 public:
  // The words are taken from a text of this size, and so need no more room than it does.
  explicit WordList(size_t text_size) {
    text_.append_with(text_size + 1, [](char* place, size_t size) {
      common::os::prefer_large_pages(place, size);
      return size;
    });
  }

  void add(std::string_view word) {
    if (word.empty()) return;
    text_[size_ + word.size()] = '\n';
    size_ += word.copy(&text_[size_], word.size()) + 1;
  }

  common::PaddedText take_text() {
    text_.cut_to(size_);
    return std::move(text_);
  }

 private:
  common::PaddedText text_{};
  size_t size_ = 0;
};

struct PlainList {
  common::PaddedText words{};
  // For the user, such as "a table: the words are taken from column 2". Empty for a plain list.
  std::string form = {};
  // About lines that match nothing.
  std::vector<Fault> notes = {};
};

// The options that may settle a refusal, as bits.
enum Cure : unsigned { take_all = 1, take_first = 2, take_plain = 4, take_column = 8, take_json = 16 };

using Names = std::vector<std::string>;

// A refusal of a list of so many rows. Each cure is tried on the list before the user is told of it.
struct CurableFault : Fault {
  CurableFault(const Fault& fault, unsigned own_cures, size_t own_rows = 1, Names own_keys = {})
      : Fault(fault), cures(own_cures), rows(own_rows), keys(std::move(own_keys)) {}

  unsigned cures;
  size_t rows;
  // What to try after --column. With none, numbers are tried.
  Names keys;
};

}  // namespace wordgrid
