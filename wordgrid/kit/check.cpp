#include "wordgrid/kit/answer_checker.h"
#include "wordgrid/kit/commands.h"

namespace wordgrid {
namespace {

// testlib's code for a fault on the jury's side.
constexpr int exit_jury_at_fault = 3;

int check(const common::Arguments& arguments) {
  const GameRules rules = GameRules::from(arguments);
  const std::vector<std::string>& paths = arguments.operands();
  if (std::ranges::count(paths, "-") > 1) {
    throw common::Failure(common::exit_bad_usage, "only one file can be standard input");
  }
  common::InputFile input(paths[0]);
  common::InputFile words(paths[2]);
  const Grid grid(rules.read_board(input), rules.fold_yo);
  const Spellings spellings(words, rules.assumed_code_page);

  const Judgement judgement = check_answer_file(paths[1], grid, spellings, rules);
  const std::string best =
      arguments.has("--best") ? common::concat(", best ", best_score(grid, spellings, rules)) : "";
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
