#include "drunkard/job.h"

#include "common/cli/options.h"
#include "drunkard/engine/engine.h"
#include "drunkard/input/deal_parser.h"
#include "drunkard/options.h"
#include "drunkard/output/narration.h"

namespace drunkard {
namespace {

using common::concat;

// A game of so few cards takes microseconds, less than a system call to write its line would.
constexpr size_t most_cards_of_a_quick_game = 256;

void show_trace(uint64_t number, const WrittenDeal& written, const Rules& rules, const Outcome& outcome) {
  const common::OutputFile screen("-");
  common::BufferedOutput trace(screen);
  trace.write(concat(number == 1 ? "" : "\n", "Deal ", number,
                     ". Top cards come first; face-down cards are in parentheses.\n"));
  trace_game(written, rules, outcome, trace);
  trace.flush();
}

Judge judge_from(const common::Arguments& arguments) {
  if (!arguments.has("--as-judge")) return Judge::none;
  const std::string rules = arguments.text("--rules");
  if (rules == "codeforces") return Judge::codeforces;
  if (rules == "codingame") return Judge::codingame;
  if (rules == "mccme") return Judge::mccme;
  throw common::Failure(common::exit_bad_usage, "--as-judge needs --rules codeforces, codingame or mccme");
}

int play_deals(const common::Arguments& arguments) {
  const Rules rules = rules_from(arguments);
  const Judge judge = judge_from(arguments);
  const uint64_t max_tricks =
      std::min(max_tricks_from(arguments), judge == Judge::mccme ? most_tricks_at_mccme : UINT64_MAX);
  const common::CodePage* const code_page = common::assumed_code_page(arguments);
  const common::InputFile input(common::input_path(arguments));
  const common::OutputFile output(common::output_path(arguments), {&input});
  common::BufferedOutput answers(output);

  // Answers go out before anything that may take long: a read, which may wait for a pipe, or a long game.
  uint64_t deals = 0;
  common::ProgressTimer progress;
  const auto flush = [&](std::string_view doing) {
    answers.flush();
    if (progress.is_due()) common::show_progress(concat("deal ", deals, doing));
  };
  Engine engine(rules, max_tricks, common::simd_from_environment(),
                [&flush](uint64_t tricks) { flush(concat(": ", tricks, " tricks played")); });
  const auto flush_and_read = [&](char* bytes, size_t most) {
    flush("");
    return input.read(bytes, most);
  };
  common::TextReader reader(input.name(), flush_and_read, code_page, common::report);
  DealParser parser(reader, {.needs_multiple_of_four = rules == Rules(),
                             .takes_codeforces_file = arguments.text("--rules") == "codeforces",
                             .has_two_line_deals = arguments.text("--rules") == "mccme"});
  const bool traces = arguments.has("--trace");
  const bool shows_cycles = traces || judge == Judge::none || judge == Judge::codingame;
  try {
    while (const std::optional<WrittenDeal> written = parser.parse_next()) {
      ++deals;
      if (traces || written->deal.cards().size() > most_cards_of_a_quick_game) flush("");
      const Outcome outcome =
          shows_cycles ? engine.play(written->deal) : engine.play_for_ending(written->deal);
      if (traces) show_trace(deals, *written, rules, outcome);
      answers.write(answer_line(outcome, judge) + "\n");
    }
  } catch (const common::Failure&) {
    answers.flush();
    throw;
  }
  answers.flush();
  if (deals == 0) throw common::Failure(common::exit_bad_input, input.name(), ": no deal in it");
  return common::exit_done;
}

}  // namespace

common::Command job() {
  return {.name = "drunkard",
          .summary =
              "Plays each deal of the card game \"Пьяница\" to its end, or proves that it has none.\n"
              "The default rules are the first choice of each flag, with one card face down.",
          .options = with_rule_options(
              {common::input_option,
               common::output_option,
               {"--trace", "", "show each trick on standard output"},
               {"--as-judge", "", "write each answer as the online judge named by --rules expects it"},
               common::encoding_option.option()}),
          .example = "echo 'A K 7 6  Q K 9 8' | drunkard -i - -o - --trace",
          .run = play_deals};
}

}  // namespace drunkard
