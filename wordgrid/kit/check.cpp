// `wordgrid check`: judges one answer, by testlib's protocol.
#include "common/cli/console.h"
#include "common/os/process.h"
#include "wordgrid/input/grid/parser.h"
#include "wordgrid/kit/answer_checker.h"
#include "wordgrid/kit/commands.h"
#include "wordgrid/kit/markup.h"
#include "wordgrid/options.h"

namespace wordgrid {
namespace {

using common::concat;

// testlib's codes, beside those of Judgement.
constexpr int exit_jury_at_fault = 3;
constexpr int exit_points = 7;

constexpr size_t most_explained = 100;

struct CheckResult {
  int code;
  std::string summary;
  uint64_t points = 0;
  // The lines that --explain prints below the summary.
  std::string later_lines = {};
};

std::string fault_line(Judgement::Result result, const std::string& reason) {
  return concat(result == Judgement::wrong ? "wrong: " : "unreadable: ", reason);
}

std::string later_lines_of(const Judgement& judgement) {
  std::string lines;
  for (size_t listed = 1; const auto& [result, reason] : judgement.later_faults) {
    lines += ++listed <= most_explained
                 ? fault_line(result, reason) + "\n"
                 : concat("there are more; only the first ", most_explained, " are listed\n");
  }
  return lines;
}

CheckResult check_answer(const common::Arguments& arguments, const common::Warn& warn) {
  const Rules rules = rules_from(arguments);
  const std::optional<double> limit = arguments.seconds("--check-limit");
  DictionaryOptions options = dictionary_options_from(arguments);
  options.advice_if_missing = {};  // There is no --words here.
  const std::vector<std::string>& paths = arguments.operands();
  const common::InputFile input(paths[0]);
  DictionaryReader reader(paths[2], options, warn);
  const WrittenGrid written =
      parse_grid(reader.lend_encoding(common::text_of(input, options.code_page, nullptr, warn)), rules);
  const Grid grid = grid_from(written, rules);
  const Dictionary dictionary(reader);
  dictionary.require_letters(written.letters, rules);

  AnswerChecker checker(grid, dictionary, rules, limit);
  if (checker.solution().score() == 0) reader.warn_if_foreign_to(grid.alphabet());
  // One fault more than is listed shows that there are more.
  const Judgement judgement =
      checker.check(paths[1], UINT64_MAX, arguments.has("--explain") ? most_explained + 1 : 1);
  if (judgement.undecided > 0) warn(concat(paths[1], ": warning: ", judgement.undecided_note()));
  std::string summary =
      judgement.result == Judgement::accepted
          ? concat("ok ", common::counted(judgement.words, "word"), ", score ", judgement.score)
          : fault_line(judgement.result, judgement.reason);
  if (arguments.has("--best")) {
    checker.decide_hard_words();
    summary += concat(", best ", checker.solution().score());
    if (const size_t left = checker.solution().undecided(); left > 0) {
      warn(concat("warning: the best score leaves out ", common::counted(left, "undecided word")));
    }
  }
  if (judgement.undecided > 0) summary += concat(", undecided ", judgement.undecided);
  const bool gives_points = judgement.result == Judgement::accepted && arguments.has("--points");
  return {gives_points ? exit_points : int{judgement.result}, summary, judgement.score,
          later_lines_of(judgement)};
}

std::string report_text(const CheckResult& result, bool as_xml) {
  constexpr const char* outcomes[] = {"accepted", "wrong-answer", "presentation-error", "fail"};
  const bool has_points = result.code == exit_points;
  std::string message = has_points ? concat(result.points, " ", result.summary) : result.summary;
  if (!as_xml) return message;
  return concat(R"(<?xml version="1.0" encoding="windows-1251"?><result outcome = ")",
                has_points ? concat(R"(points" points = ")", result.points) : outcomes[result.code], "\">",
                markup_text(message, true), "</result>\n");
}

int check(const common::Arguments& arguments) {
  const std::vector<std::string>& paths = arguments.operands();
  if (std::count(paths.begin(), paths.begin() + 3, "-") > 1) {
    throw common::Failure(common::exit_bad_usage, "only one file can be standard input");
  }
  std::optional<common::OutputFile> report;
  if (paths.size() > 3) {
    common::refuse_to_overwrite(paths[3], {paths.begin(), paths.begin() + 3});
    report.emplace(paths[3]);
  }
  // A judge reads the points from the very start of standard error, so the messages wait.
  std::vector<std::string> messages;
  CheckResult result;
  try {
    result =
        check_answer(arguments, [&messages](std::string_view message) { messages.emplace_back(message); });
    common::print(result.summary + "\n" + result.later_lines);
  } catch (const common::Failure& failure) {
    result = {exit_jury_at_fault, failure.what()};
    if (!result.summary.empty()) messages.push_back(result.summary);
  }
  if (result.code == exit_points) common::os::write_error(concat("points ", result.points, "\n"));
  for (const std::string& message : messages) common::report(message);
  if (report) report->write(report_text(result, arguments.has("-appes")));
  return result.code;
}

}  // namespace

common::Command check_command() {
  return {.name = "check",
          .operands = {"INPUT", "OUTPUT", "WORDS", "[REPORT]"},
          .summary =
              "Judges an answer, as a testlib checker.\n"
              "Exit code: 0 accepted, 1 wrong, 2 OUTPUT missing or unreadable, 3 anything else at fault.",
          .options = with_rule_options(
              {{"--best", "", "also print the best possible score"},
               {"--explain", "", "print a line for every wrong word, up to 100"},
               {"--points", "", "for an accepted answer, put the score on standard error and exit with 7"},
               {"--check-limit", "SECONDS", "give up on hard words after this time (default: no limit)"},
               {"-appes", "", "write REPORT as XML", "-APPES"},
               {"--testset", "NAME", "ignored; some judges pass it"},
               {"--group", "[NAME]", "ignored; some judges pass it"}}),
          .example = "wordgrid check input.txt output.txt words.txt --best",
          .run = check,
          .failure_code = exit_jury_at_fault};
}

}  // namespace wordgrid
