#include "wordgrid/judge/judge.h"

#include "common/cli/console.h"
#include "common/os/stop.h"
#include "wordgrid/judge/contest.h"
#include "wordgrid/judge/entrant.h"
#include "wordgrid/options.h"

namespace wordgrid {
namespace {

namespace fs = std::filesystem;

using common::concat;

// The numbers keep apart entrants and grids whose files have the same name.
std::string kept_name(size_t entrant, const std::string& entrant_path, size_t grid,
                      const std::string& grid_path) {
  return concat(entrant + 1, "-", fs::path(entrant_path).filename().string(), ".", grid + 1, "-",
                fs::path(grid_path).stem().string(), ".txt");
}

std::vector<Standing> hold_contest(const common::Arguments& arguments) {
  arguments.require("--grid");
  arguments.require("--time-limit");
  const double seconds = arguments.seconds("--time-limit").value_or(0);
  const double grace = arguments.seconds("--grace").value_or(0.1);
  const Rules rules = rules_from(arguments);
  const common::CodePage* const code_page = common::assumed_code_page(arguments);
  const std::vector<std::string> grids = arguments.all("--grid");
  std::vector<Standing> standings;
  std::vector<std::vector<std::string>> commands;
  for (const std::string& entrant : arguments.operands()) {
    standings.push_back({entrant, {}});
    commands.push_back(entrant_command(entrant, arguments.all("--interpreter")));
  }
  const Contest contest(grids, words_path(arguments), rules, code_page);
  const fs::path keep = arguments.text("--keep");
  if (!keep.empty()) fs::create_directories(keep);

  common::os::catch_stop_signals();
  for (size_t grid = 0; grid < grids.size(); ++grid) {
    for (size_t entrant = 0; entrant < standings.size(); ++entrant) {
      Standing& standing = standings[entrant];
      common::show_progress(common::printable(concat(standing.entrant, " on ", grids[grid])));
      const fs::path keep_as =
          keep.empty() ? keep : keep / kept_name(entrant, standing.entrant, grid, grids[grid]);
      standing.attempts.push_back(contest.attempt(commands[entrant], grid, seconds, grace, keep_as));
    }
  }
  rank(standings);
  return standings;
}

int judge(const common::Arguments& arguments) {
  try {
    const std::vector<Standing> standings = hold_contest(arguments);
    common::print(arguments.has("--json") ? standings_json(standings) : standings_table(standings));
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
          .options =
              with_rule_options({{"--grid", "FILE", "a grid to solve; at least one, and repeatable"},
                                 words_option,
                                 {"--time-limit", "SECONDS", "for each entrant on each grid; required"},
                                 {"--grace", "SECONDS", "between SIGTERM and SIGKILL (0.1)"},
                                 {"--interpreter", ".EXT=PROGRAM", "run such entrants with it; repeatable"},
                                 {"--keep", "DIR", "save the answers there"},
                                 {"--json", "", "print the ranking as a JSON array"}}),
          .example =
              "wordgrid judge --grid small.txt --grid large.txt --time-limit 2 --interpreter .rb=ruby ./fast "
              "slow.rb",
          .run = judge};
}

}  // namespace wordgrid
