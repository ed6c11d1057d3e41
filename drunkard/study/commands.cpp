#include "drunkard/study/commands.h"

#include <thread>

#include "common/cli/buffered_output.h"
#include "common/cli/options.h"
#include "common/os/process.h"
#include "common/os/stop.h"
#include "common/text/numbers.h"
#include "drunkard/options.h"
#include "drunkard/output/answer.h"
#include "drunkard/study/decks.h"
#include "drunkard/study/endless_search.h"
#include "drunkard/study/report.h"

namespace drunkard {
namespace {

using common::Arguments;
using common::concat;

const common::Option cards_option = {"--cards", "N", "the size of the deck, a multiple of 4"};
const common::Option threads_option = {"--threads", "T",
                                       "the number of threads (default: one for each processor)"};
const common::Option json_option = {"--json", "", "print the report as one JSON object"};

size_t cards_from(const Arguments& arguments, size_t most) {
  arguments.require("--cards");
  const size_t cards = *arguments.size("--cards", 4, most);
  if (cards % 4 != 0) {
    throw common::Failure(common::exit_bad_usage, "--cards takes a multiple of 4, not ", cards);
  }
  return cards;
}

Study study_from(const Arguments& arguments, size_t most) {
  Study study;
  study.cards = cards_from(arguments, most);
  study.rules = rules_from(arguments);
  study.max_tricks = max_tricks_from(arguments);
  study.threads = arguments.size("--threads", 1, 4096).value_or(std::thread::hardware_concurrency());
  study.simd = common::simd_from_environment();
  return study;
}

Part part_from(const Arguments& arguments) {
  const std::string text = arguments.text("--part");
  const size_t slash = text.find('/');
  const Part part = {
      common::parse_whole_number(text.substr(0, slash)).value_or(0),
      slash == std::string::npos ? 0 : common::parse_whole_number(text.substr(slash + 1)).value_or(0)};
  if (part.index < 1 || part.index > part.count || part.count > UINT32_MAX) {
    throw common::Failure(common::exit_bad_usage,
                          "--part takes I/K with I from 1 to K and K below 2^32, not ",
                          common::excerpt(text));
  }
  return part;
}

int run_and_report(const Study& study, const Arguments& arguments) {
  common::os::catch_stop_signals();
  common::ProgressTimer timer;
  const Tally tally = run_study(study, common::os::stop_is_requested, [&](uint64_t games) {
    if (timer.is_due()) {
      common::show_progress(concat(games, study.deals > 0 ? concat(" of ", study.deals) : "", " games"));
    }
  });
  common::print(arguments.has("--json") ? json_report(study, tally) : text_report(study, tally));
  return common::exit_done;
}

int print_deal(const Arguments& arguments) {
  Deal deal = sorted_deck(cards_from(arguments, most_cards));
  const uint64_t seed = common::seed_from(arguments);
  const uint64_t count = arguments.number("--count", 1).value_or(1);
  const common::OutputFile screen("-");
  common::BufferedOutput text(screen);
  for (uint64_t index = 0; index < count; ++index) {
    make_random_deal(deal, seed, index);
    text.write(concat(index == 0 ? concat("# seed ", seed) : "---", "\n", joined(deal.cards(), " "), "\n"));
  }
  text.flush();
  return common::exit_done;
}

int simulate(const Arguments& arguments) {
  Study study = study_from(arguments, most_cards);
  arguments.require("--games");
  study.deals = *arguments.number("--games", 1, INT64_MAX);
  study.seed = common::seed_from(arguments);
  return run_and_report(study, arguments);
}

int census(const Arguments& arguments) {
  Study study = study_from(arguments, most_census_cards);
  const uint64_t orders = count_orders(study.cards);
  if (arguments.has("--part")) study.part = part_from(arguments);
  // How many deals a part has is not known until they are played.
  study.deals = study.part && study.part->count > 1 ? 0 : orders;
  if (common::os::is_terminal(common::os::Stream::error)) {
    common::report(concat(study.cards, " cards have ", common::counted(orders, "order"), " of ranks"));
  }
  return run_and_report(study, arguments);
}

int print_endless_deal(const Arguments& arguments) {
  constexpr size_t most_endless_cards = 1024;
  Study study = study_from(arguments, most_endless_cards);
  study.seed = arguments.number("--seed", 0);
  common::ProgressTimer timer;
  const auto [found, account] = search_for_endless_deal(study, [&timer] {
    if (timer.is_due()) common::show_progress("searching");
  });
  if (!found) {
    throw common::Failure(common::exit_bad_input, "no endless deal of ", study.cards, " cards: ", account);
  }
  common::print(concat("# ", study.cards, " cards, ", account, "; lead-in ", found->outcome.tricks,
                       ", period ", found->outcome.period, ": ", answer_line(found->outcome), "\n",
                       joined(found->cards, " "), "\n"));
  return common::exit_done;
}

}  // namespace

std::vector<common::Command> study_commands() {
  return {{.name = "deal",
           .summary = "Prints a shuffled deck, ready to be played.",
           .options = {cards_option,
                       {"--count", "N", "print N deals, with a line of --- between them (default: 1)"},
                       common::seed_option},
           .example = "drunkard deal --cards 36 > input.txt",
           .run = print_deal},
          {.name = "simulate",
           .summary = "Plays random deals and reports on them.",
           .options = with_rule_options({cards_option,
                                         {"--games", "G", "the number of games to play"},
                                         common::seed_option,
                                         threads_option,
                                         json_option}),
           .example = "drunkard simulate --cards 52 --games 1000000",
           .run = simulate},
          {.name = "census",
           .summary = "Plays every deal of up to 24 cards, and reports on them.",
           .options = with_rule_options(
               {cards_option,
                {"--part", "I/K", "split the census into K parts, and play only part I (from 1)"},
                threads_option,
                json_option}),
           .example = "drunkard census --cards 12 --pile played",
           .run = census},
          {.name = "endless",
           .summary = "Prints a deal whose game lasts forever.",
           .options = with_rule_options(
               {cards_option, {"--seed", "S", "the random seed, for rules that need a search (default: 1)"}}),
           .example = "drunkard endless --cards 52 > input.txt",
           .run = print_endless_deal}};
}

}  // namespace drunkard
