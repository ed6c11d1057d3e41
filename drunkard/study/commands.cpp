#include "drunkard/study/commands.h"

#include <thread>

#include "common/files.h"
#include "common/random.h"
#include "common/signals.h"
#include "common/stopwatch.h"
#include "drunkard/rule_options.h"
#include "drunkard/study/decks.h"
#include "drunkard/study/report.h"

namespace drunkard {
namespace {

using common::Arguments;
using common::concat;

constexpr common::Option cards_option = {"--cards", "N", "the size of the deck, a multiple of 4"};
constexpr common::Option threads_option = {"--threads", "T", "how many to use (all processors)"};
constexpr common::Option json_option = {"--json", "", "print the report as one JSON object"};

std::atomic<int> stop_signal = 0;

size_t cards_from(const Arguments& arguments, size_t most) {
  const size_t cards = arguments.required_number("--cards", 4, most);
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
  study.threads = arguments.number("--threads", 1, 4096).value_or(std::thread::hardware_concurrency());
  study.simd = common::simd_from_environment();
  return study;
}

// Narrows the study to part I of K equal parts.
void take_shard(Study& study, const std::string& shard) {
  const size_t slash = shard.find('/');
  const uint64_t part = common::parse_whole_number(shard.substr(0, slash)).value_or(0);
  const uint64_t parts =
      slash == std::string::npos ? 0 : common::parse_whole_number(shard.substr(slash + 1)).value_or(0);
  if (part < 1 || part > parts) {
    throw common::Failure(common::exit_bad_usage, "--shard takes I/K with I from 1 to K, not ",
                          common::excerpt(shard));
  }
  const uint64_t longer_parts = study.deals % parts;
  study.first_deal = (part - 1) * (study.deals / parts) + std::min(part - 1, longer_parts);
  study.deals = study.deals / parts + (part <= longer_parts ? 1 : 0);
}

int run_and_report(const Study& study, const Arguments& arguments) {
  common::handle_stop_signals([](int number) { stop_signal = number; });
  common::ProgressTimer timer;
  const Tally tally = run_study(study, stop_signal, [&](uint64_t games) {
    if (timer.is_due()) common::show_progress(concat(games, " of ", study.deals, " games"));
  });
  common::print(arguments.has("--json") ? json_report(study, tally) : text_report(study, tally));
  if (stop_signal != 0) common::die_of(stop_signal);
  return common::exit_done;
}

int print_deal(const Arguments& arguments) {
  Deal deal = sorted_deck(cards_from(arguments, most_cards));
  const uint64_t seed = common::seed_from(arguments);
  make_random_deal(deal, seed, 0);
  common::print(concat("# seed ", seed, "\n", joined(deal.cards(), " "), "\n"));
  return common::exit_done;
}

int simulate(const Arguments& arguments) {
  Study study = study_from(arguments, most_cards);
  study.deals = arguments.required_number("--games", 1, INT64_MAX);
  study.seed = common::seed_from(arguments);
  return run_and_report(study, arguments);
}

int census(const Arguments& arguments) {
  Study study = study_from(arguments, most_census_cards);
  const uint64_t orders = count_orders(study.cards);
  study.deals = orders;
  take_shard(study, arguments.text("--shard", "1/1"));
  if (isatty(STDERR_FILENO) != 0) {
    common::report(concat(study.cards, " cards have ", common::counted(orders, "order"), " of ranks",
                          study.deals < orders ? concat("; this shard plays ", study.deals) : ""));
  }
  return run_and_report(study, arguments);
}

}  // namespace

std::vector<common::Command> study_commands() {
  return {
      {.name = "deal",
       .summary = "Prints a shuffled deck as an input.",
       .options = {cards_option, common::seed_option},
       .example = "drunkard deal --cards 36 > input.txt",
       .run = print_deal},
      {.name = "simulate",
       .summary = "Plays random deals and reports on them.",
       .options = with_rule_options({cards_option,
                                     {"--games", "G", "how many to play"},
                                     common::seed_option,
                                     threads_option,
                                     json_option}),
       .example = "drunkard simulate --cards 52 --games 1000000",
       .run = simulate},
      {.name = "census",
       .summary = "Plays every order of ranks, up to 24 cards.",
       .options = with_rule_options(
           {cards_option, {"--shard", "I/K", "play only part I of K, from 1"}, threads_option, json_option}),
       .example = "drunkard census --cards 12 --pile played",
       .run = census}};
}

}  // namespace drunkard
