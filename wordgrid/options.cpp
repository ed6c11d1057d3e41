#include "wordgrid/options.h"

#include "common/cli/console.h"

namespace wordgrid {
namespace {

const common::ChoiceOption<Scoring> score_option = {
    "--score",
    {{"length", Scoring::length}, {"square", Scoring::square}, {"boggle", Scoring::boggle}},
    "what a word is worth (default: length)"};
const common::ChoiceOption<Moves> moves_option = {
    "--moves", {{"all", Moves::all}, {"sides", Moves::sides}}, "sides forbids diagonal steps (default: all)"};

const common::ChoiceOption<WordsForm> words_form_option = {
    "--words-form",
    {{"plain", WordsForm::plain},
     {"first", WordsForm::first},
     {"all", WordsForm::all},
     {"hunspell", WordsForm::hunspell},
     {"table", WordsForm::table},
     {"json", WordsForm::json}},
    "how the dictionary lists its words (default: worked out from the file)"};

// Whether it is all valid UTF-8, and has a letter beyond ASCII.
bool has_letters_of_utf8(std::string_view text) {
  bool has_letter = false;
  while (!text.empty()) {
    const char32_t code = common::take_character(text);
    if (code == common::bad_byte) return false;
    has_letter |= code >= 128 && capital_of(code) != 0;
  }
  return has_letter;
}

// Each of thousands of boards may deserve the same warning.
common::Warn report_first_warnings() {
  constexpr uint64_t most = 20;
  return [count = uint64_t{0}](std::string_view message) mutable {
    if (++count <= most + 1) {
      common::report(count <= most ? message : "further notes about boards are left out");
    }
  };
}

}  // namespace

std::vector<common::Option> with_rule_options(std::vector<common::Option> options) {
  options.insert(options.end(),
                 {words_form_option.option(),
                  {"--column", "N|NAME", "the column (from 1), heading or JSON key that has the words"},
                  {"--min-length", "N", "the fewest letters in a word (default: 3)"},
                  score_option.option(),
                  moves_option.option(),
                  {"--fold-yo", "", "read Ё as Е"},
                  {"--fold-accents", "", "read É as E and Ё as Е; Й stays"},
                  {"--turkish", "", "read I as the capital of ı, and İ as the capital of i"},
                  {"--qu", "", "read a cell that is a lone Q as QU"},
                  common::encoding_option.option()});
  return options;
}

Rules rules_from(const common::Arguments& arguments) {
  const Rules usual;
  return {.min_length = arguments.size("--min-length", 1, UINT32_MAX).value_or(usual.min_length),
          .fold_yo = arguments.has("--fold-yo"),
          .qu = arguments.has("--qu"),
          .scoring = arguments.choice(score_option).value_or(usual.scoring),
          .fold_accents = arguments.has("--fold-accents"),
          .turkish = arguments.has("--turkish"),
          .moves = arguments.choice(moves_option).value_or(usual.moves)};
}

std::string words_path(const common::Arguments& arguments) { return arguments.text("--words", "words.txt"); }

void refuse_shared_standard_input(const common::Arguments& arguments) {
  if (common::input_path(arguments) == "-" && words_path(arguments) == "-") {
    throw common::Failure(common::exit_bad_usage,
                          "the grid and the dictionary cannot both be standard input");
  }
}

DictionaryOptions dictionary_options_from(const common::Arguments& arguments) {
  DictionaryOptions options = {
      common::assumed_code_page(arguments), arguments.choice(words_form_option).value_or(WordsForm::guessed),
      arguments.text("--column"),
      "; name a dictionary with --words, or get one with `make words` in the sources"};
  options.check();
  return options;
}

GridSource::GridSource(const common::Arguments& arguments)
    : assumed_(common::assumed_code_page(arguments)), board_(arguments.text("--board")) {
  if (board_.empty()) {
    file_.emplace(common::input_path(arguments));
  } else if (arguments.has("--input")) {
    throw common::Failure(common::exit_bad_usage, "--board and --input both name a grid");
  }
}

GridParser GridSource::parser(const Rules& rules, DictionaryReader* dictionary) const {
  if (!file_) return {{name(), common::bytes_of(board_), nullptr, report_first_warnings()}, rules};
  common::TextReader text = common::text_of(*file_, assumed_, nullptr, report_first_warnings());
  // Whoever feeds a pipe may be waiting for the answer to what has come.
  text.is_sample_enough = [this](std::string_view sample) {
    return file_->is_stalled() && has_letters_of_utf8(sample);
  };
  return {dictionary != nullptr ? dictionary->lend_encoding(std::move(text)) : std::move(text), rules};
}

}  // namespace wordgrid
