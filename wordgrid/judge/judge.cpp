#include "wordgrid/judge/judge.h"

#include <ctime>

#include "common/cli/console.h"
#include "common/os/stop.h"
#include "wordgrid/judge/contest.h"
#include "wordgrid/judge/entrant.h"
#include "wordgrid/judge/reports/reports.h"
#include "wordgrid/options.h"

namespace wordgrid {
namespace {

namespace fs = std::filesystem;

using common::concat;

constexpr const char* usual_grace = "0.1";
constexpr const char* usual_check_limit = "10";

const common::ChoiceOption<Ranking> rank_option = {"--rank",
                                                   {{"score", Ranking::score}, {"share", Ranking::share}},
                                                   "share gives every grid the same weight (default: score)"};

std::string today() {
  const std::time_t now = std::time(nullptr);
  std::array<char, 32> date{};
  std::strftime(date.data(), date.size(), "%Y-%m-%d", std::localtime(&now));
  return date.data();
}

ContestTerms terms_from(const common::Arguments& arguments) {
  arguments.require("--time-limit");
  const size_t grids = arguments.all("--grid").size();
  std::vector<double> time_limits = arguments.all_seconds("--time-limit");
  if (time_limits.size() != 1 && time_limits.size() != grids) {
    throw common::Failure(common::exit_bad_usage, "give --time-limit once, or once for each --grid");
  }
  time_limits.resize(grids, time_limits.back());
#if !defined(__linux__)
  for (const char* const name : {"--memory-limit", "--one-core"}) {
    if (arguments.has(name)) throw common::Failure(common::exit_bad_usage, name, " needs Linux");
  }
#endif
  return {.rules = rules_from(arguments),
          .limits = {.grace = arguments.seconds("--grace").value_or(std::stod(usual_grace)),
                     .mebibytes = arguments.number("--memory-limit", 1, UINT32_MAX),
                     .one_core = arguments.has("--one-core")},
          .time_limits = time_limits,
          .repeats = arguments.size("--repeat", 1, 1000).value_or(1),
          .check_seconds = arguments.seconds("--check-limit").value_or(std::stod(usual_check_limit)),
          .is_strict = arguments.has("--strict"),
          .keep = arguments.text("--keep")};
}

std::vector<std::pair<std::string, std::string>> settings_in_words(const common::Arguments& arguments,
                                                                   const ContestTerms& terms,
                                                                   Ranking ranking) {
  const Scoring scoring = terms.rules.scoring;
  std::string rules = scoring == Scoring::length   ? "a point a letter"
                      : scoring == Scoring::square ? "a word's length squared"
                                                   : "Boggle's points";
  rules += concat(", for words of ", terms.rules.min_length, " letters or more; one wrong word disqualifies");
  rules += terms.is_strict ? ", even if the kill cut it" : ", unless it is a last line that the kill cut";
  for (const char* const flag : {"--fold-yo", "--fold-accents", "--turkish", "--qu"}) {
    if (arguments.has(flag)) rules += concat("; ", flag);
  }
  if (terms.rules.moves == Moves::sides) rules += "; no diagonal steps";
  const RunLimits& limits = terms.limits;
  std::string times;
  for (const std::string& time : arguments.all("--time-limit")) {
    times += concat(times.empty() ? "" : ", ", time, " s");
  }
  if (arguments.all("--time-limit").size() > 1) times += " (by grid)";
  std::string order =
      ranking == Ranking::share
          ? "by share, which is the score divided by the best possible, added up over the grids"
          : "by score";
  order += concat("; equal results share a place if their wall times are at most ", noise_percent,
                  "% above the fastest, plus ", noise_milliseconds, " ms for each grid");
  if (terms.repeats > 1) order += concat("; the median of ", terms.repeats, " runs counts on each grid");
  return {{"Scoring", rules},
          {"Limits", concat(times, " and ", arguments.text("--grace", usual_grace), " s more after SIGTERM, ",
                            limits.mebibytes ? concat(*limits.mebibytes, " MiB") : "no memory limit", ", ",
                            limits.one_core ? "one core" : "all cores", "; ",
                            arguments.text("--check-limit", usual_check_limit), " s to check hard words")},
          {"Ranking", order}};
}

// Unlike --csv and --html, --json takes no file, so a name after it becomes an entrant.
std::vector<std::string> command_of(const std::string& entrant, const common::Arguments& arguments) try {
  return entrant_command(entrant, arguments.all("--interpreter"), arguments.text("--grid"));
} catch (const common::Failure& failure) {
  std::error_code error;
  if (!arguments.has("--json") || (!entrant.ends_with(".json") && fs::exists(entrant, error))) throw;
  throw common::Failure(failure.code(), failure.what(), "; --json prints the ranking, and takes no file");
}

void hold_contest(const common::Arguments& arguments) {
  arguments.require("--grid");
  const ContestTerms terms = terms_from(arguments);
  const DictionaryOptions dictionary_options = dictionary_options_from(arguments);
  const std::vector<std::string> grids = arguments.all("--grid");
  Results results;
  results.title = arguments.text("--title", "Contest results");
  results.date = today();
  results.dictionary = words_path(arguments);
  results.ranking = arguments.choice(rank_option).value_or(Ranking::score);
  results.settings = settings_in_words(arguments, terms, results.ranking);
  std::vector<std::vector<std::string>> commands;
  for (const std::string& entrant : arguments.operands()) {
    results.standings.push_back({entrant, {}});
    commands.push_back(command_of(entrant, arguments));
  }
  Contest contest(grids, words_path(arguments), terms, dictionary_options);

  // The reports are opened first, so that a wrong name does not cost a whole contest.
  std::vector<std::string> inputs = arguments.operands();
  inputs.insert(inputs.end(), grids.begin(), grids.end());
  inputs.push_back(words_path(arguments));
  for (const char* const option : {"--csv", "--html"}) {
    if (arguments.has(option)) common::refuse_to_overwrite(arguments.text(option), inputs);
  }
  if (arguments.has("--csv") && arguments.text("--csv") == arguments.text("--html")) {
    throw common::Failure(common::exit_bad_usage, "--csv and --html name the same file");
  }
  if (!terms.keep.empty()) fs::create_directories(terms.keep);
  std::optional<common::OutputFile> csv;
  std::optional<common::OutputFile> html;
  if (arguments.has("--csv")) csv.emplace(arguments.text("--csv"));
  if (arguments.has("--html")) html.emplace(arguments.text("--html"));

  common::os::catch_stop_signals(true);
  contest.hold(commands, results);
  results.rank();
  common::erase_progress();
  if (csv) csv->write(csv_report(results));
  if (html) html->write(html_report(results.for_the_public()));
  common::print(arguments.has("--json") ? json_report(results) : table_report(results));
}

int judge(const common::Arguments& arguments) {
  try {
    hold_contest(arguments);
  } catch (const fs::filesystem_error& error) {
    const fs::path& path = error.path2().empty() ? error.path1() : error.path2();
    throw common::Failure(common::exit_bad_output, path.empty() ? "TMPDIR" : path.string(),
                          ": cannot write: ", error.code().message());
  }
  return common::exit_done;
}

}  // namespace

common::Command judge_command() {
  return {.name = "judge",
          .operands = {"ENTRANT..."},
          .summary =
              "Runs entrants on grids and ranks them.\nThis is not a sandbox: an entrant can do whatever you "
              "can.",
          .options = with_rule_options(
              {{"--grid", "FILE", "a grid to solve; give the option once for each grid"},
               words_option,
               {"--time-limit", "SECONDS", "the time for one run; give it once, or once for each grid"},
               {"--repeat", "N", "run each entrant N times on each grid, and take the median (default: 1)"},
               {"--grace", "SECONDS", "how long to wait between SIGTERM and SIGKILL (default: 0.1)"},
               {"--strict", "", "disqualify even for a last line that the kill has cut"},
               {"--memory-limit", "MIB", "stop an entrant whose resident memory passes this many MiB"},
               {"--one-core", "", "pin entrants to one processor"},
               {"--check-limit", "SECONDS", "give up checking hard words after this time (default: 10)"},
               {"--interpreter", ".EXT=COMMAND",
                "run entrants whose names end in .EXT with COMMAND; may be repeated"},
               rank_option.option(),
               {"--keep", "DIR", "save each run's answer and standard error in DIR"},
               {"--csv", "FILE", "write a row for each entrant and grid"},
               {"--html", "FILE", "write a page with the results and charts"},
               {"--title", "TEXT", "the title of the HTML page"},
               {"--json", "", "print the ranking as a JSON array"}}),
          .example =
              "wordgrid judge --grid small.txt --grid large.txt --time-limit 2 --interpreter .rb=ruby ./fast "
              "slow.rb",
          .run = judge};
}

}  // namespace wordgrid
