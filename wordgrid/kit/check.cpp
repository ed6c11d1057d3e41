// `wordgrid check`: judges one answer.
#include "common/cli/console.h"
#include "wordgrid/input/grid_parser.h"
#include "wordgrid/kit/answer_checker.h"
#include "wordgrid/kit/commands.h"
#include "wordgrid/options.h"

namespace wordgrid {
namespace {

// testlib's code for a fault on the jury's side.
constexpr int exit_jury_at_fault = 3;

int check(const common::Arguments& arguments) {
  const Rules rules = rules_from(arguments);
  const common::CodePage* const code_page = common::assumed_code_page(arguments);
  const std::vector<std::string>& paths = arguments.operands();
  if (std::ranges::count(paths, "-") > 1) {
    throw common::Failure(common::exit_bad_usage, "only one file can be standard input");
  }
  const common::InputFile input(paths[0]);
  const common::InputFile words(paths[2]);
  DictionaryReader reader(words, common::text_of(words, code_page));
  const Grid grid = read_grid(reader.lend_encoding(common::text_of(input, code_page)), rules);
  const Dictionary dictionary(reader);
  reader.warn_if_foreign_to(grid.alphabet());

  const Judgement judgement = check_answer_file(paths[1], grid, dictionary, rules);
  const std::string best =
      arguments.has("--best") ? common::concat(", best ", best_score(grid, dictionary, rules)) : "";
  const std::string summaries[] = {
      common::concat("ok ", common::counted(judgement.words, "word"), ", score ", judgement.score),
      "wrong: " + judgement.reason, "unreadable: " + judgement.reason};
  common::print(summaries[judgement.result] + best + "\n");
  return judgement.result;
}

}  // namespace

common::Command check_command() {
  return {.name = "check",
          .operands = {"INPUT", "OUTPUT", "WORDS"},
          .summary =
              "Judges an answer, as a testlib checker.\n"
              "Exit code: 0 accepted, 1 wrong, 2 OUTPUT missing or unreadable, 3 anything else at fault.",
          .options = with_rule_options({{"--best", "", "add the best possible score"}}),
          .example = "wordgrid check input.txt output.txt words.txt --best",
          .run = check,
          .failure_code = exit_jury_at_fault};
}

}  // namespace wordgrid
