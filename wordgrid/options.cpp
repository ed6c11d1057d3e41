#include "wordgrid/options.h"

namespace wordgrid {
namespace {

const common::ChoiceOption<Scoring> score_option = {
    "--score",
    {{"length", Scoring::length}, {"square", Scoring::square}, {"boggle", Scoring::boggle}},
    "what a word is worth (length)"};

}  // namespace

std::vector<common::Option> with_rule_options(std::vector<common::Option> options) {
  options.insert(options.end(), {{"--min-length", "N", "the fewest letters in a word (3)"},
                                 fold_yo_option,
                                 qu_option,
                                 score_option.option(),
                                 common::encoding_option.option()});
  return options;
}

Rules rules_from(const common::Arguments& arguments) {
  const Rules usual;
  return {.min_length = arguments.size("--min-length", 1, UINT32_MAX).value_or(usual.min_length),
          .fold_yo = arguments.has("--fold-yo"),
          .qu = arguments.has("--qu"),
          .scoring = arguments.choice(score_option).value_or(usual.scoring)};
}

std::string words_path(const common::Arguments& arguments) { return arguments.text("--words", "words.txt"); }

}  // namespace wordgrid
