#include "drunkard/job.h"

#include "common/cli/options.h"
#include "drunkard/engine/engine.h"
#include "drunkard/input/deal_forms.h"
#include "drunkard/input/deal_parser.h"
#include "drunkard/options.h"
#include "drunkard/output/narration.h"

namespace drunkard {
namespace {

using common::concat;

void show_trace(uint64_t number, const WrittenDeal& written, const Rules& rules, const Outcome& outcome) {
  const common::OutputFile screen("-");
  common::BufferedOutput trace(screen);
  trace.write(concat(number == 1 ? "" : "\n", "Deal ", number,
                     ". Top cards come first; face-down cards are in parentheses.\n"));
  trace_game(written, rules, outcome, trace);
  trace.flush();
}

int play_deals(const common::Arguments& arguments) {
  const Rules rules = rules_from(arguments);
  const uint64_t max_tricks = max_tricks_from(arguments);
  const common::CodePage* const code_page = common::assumed_code_page(arguments);
  const common::InputFile input(common::input_path(arguments));
  const common::OutputFile output(common::output_path(arguments), {&input});

  uint64_t deals = 0;
  common::ProgressTimer progress;
  const auto show_progress = [&](uint64_t tricks) {
    if (progress.is_due()) common::show_progress(concat("deal ", deals, ": ", tricks, " tricks played"));
  };
  Engine engine(rules, max_tricks, common::simd_from_environment(), show_progress);
  common::TextReader reader = common::text_of(input, code_page);
  DealParser parser(reader, rules == Rules(),
                    published_deal_forms(arguments.text("--rules") == "codeforces"));
  while (const std::optional<WrittenDeal> written = parser.parse_next()) {
    ++deals;
    const Outcome outcome = engine.play(written->deal);
    if (arguments.has("--trace")) show_trace(deals, *written, rules, outcome);
    common::erase_progress();
    output.write(answer_line(outcome) + "\n");
    show_progress(outcome.tricks);
  }
  if (deals == 0) throw common::Failure(common::exit_bad_input, input.name(), ": no deal in it");
  return common::exit_done;
}

}  // namespace

common::Command job() {
  return {.name = "drunkard",
          .summary =
              "Plays each deal of the card game \"Пьяница\" to its end, or proves that it has none.\n"
              "Of an option's choices, the first is the default.",
          .options = with_rule_options({common::input_option,
                                        common::output_option,
                                        {"--trace", "", "show each trick on standard output"},
                                        common::encoding_option.option()}),
          .example = "echo 'A K 7 6  Q K 9 8' | drunkard -i - -o - --trace",
          .run = play_deals};
}

}  // namespace drunkard
