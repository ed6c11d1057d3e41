#include "wordgrid/options.h"

#include "common/cli/console.h"
#include "wordgrid/input/grid_parser.h"

namespace wordgrid {
namespace {

const common::ChoiceOption<Scoring> score_option = {
    "--score",
    {{"length", Scoring::length}, {"square", Scoring::square}, {"boggle", Scoring::boggle}},
    "what a word is worth (length)"};

}  // namespace

std::vector<common::Option> with_letter_options(std::vector<common::Option> options) {
  options.insert(options.end(), {{"--fold-yo", "", "read Ё as Е"},
                                 {"--fold-accents", "", "read É as E and Ё as Е; Й stays"},
                                 {"--turkish", "", "pair I with ı, and İ with i"},
                                 {"--qu", "", "read a cell that is a lone Q as QU"},
                                 common::encoding_option.option()});
  return options;
}

std::vector<common::Option> with_rule_options(std::vector<common::Option> options) {
  options.insert(options.end(),
                 {{"--min-length", "N", "the fewest letters in a word (3)"}, score_option.option()});
  return with_letter_options(std::move(options));
}

Rules rules_from(const common::Arguments& arguments) {
  const Rules usual;
  return {.min_length = arguments.size("--min-length", 1, UINT32_MAX).value_or(usual.min_length),
          .fold_yo = arguments.has("--fold-yo"),
          .qu = arguments.has("--qu"),
          .scoring = arguments.choice(score_option).value_or(usual.scoring),
          .fold_accents = arguments.has("--fold-accents"),
          .turkish = arguments.has("--turkish")};
}

std::string words_path(const common::Arguments& arguments) { return arguments.text("--words", "words.txt"); }

GridSource::GridSource(const common::Arguments& arguments)
    : assumed_(common::assumed_code_page(arguments)), board_(arguments.text("--board")) {
  if (board_.empty()) {
    file_.emplace(common::input_path(arguments));
  } else if (arguments.has("--input")) {
    throw common::Failure(common::exit_bad_usage, "--board and --input both name a grid");
  }
}

WrittenGrid GridSource::read(const Rules& rules, DictionaryReader* dictionary) const {
  if (!file_) return parse_typed_board({name(), {}, nullptr, common::report}, board_, rules);
  common::TextReader text = common::text_of(*file_, assumed_);
  return parse_grid(dictionary != nullptr ? dictionary->lend_encoding(std::move(text)) : std::move(text),
                    rules);
}

}  // namespace wordgrid
