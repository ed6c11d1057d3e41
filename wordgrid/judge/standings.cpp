#include "wordgrid/judge/standings.h"

#include <cmath>
#include <cstring>
#include <numeric>
#include <tuple>

#include "wordgrid/judge/telling.h"

namespace wordgrid {
namespace {

using common::concat;

bool is_refused(const Attempt& attempt) { return attempt.judgement.result != Judgement::accepted; }

}  // namespace

std::string Attempt::explanation() const {
  std::string text;
  const auto add = [&text](const std::string& part) { text += text.empty() ? part : "; " + part; };
  if (run.start_error != 0) return concat("cannot be run: ", std::strerror(run.start_error));
  if (is_refused(*this)) add("disqualified: " + judgement.reason);
  if (!has_output) add("no output.txt");
  if (has_output && !is_refused(*this) && judgement.score == 0 && judgement.undecided == 0 &&
      dropped_line.empty()) {
    add(judgement.words == 0 ? "output.txt is empty" : "no word is long enough to score");
  }
  if (!dropped_line.empty()) add(dropped_line);
  if (judgement.undecided > 0) add(judgement.undecided_note());
  if (run.ended != "exit 0") add(run.ended);
  if (judgement.score > 0 || is_refused(*this)) return text;
  if (run.standard_output_bytes > 0) add("wrote to standard output, which does not count");
  if (!error_line.empty()) add("standard error: " + common::excerpt(error_line, 240));
  return text;
}

size_t run_that_counts(const std::vector<Attempt>& runs) {
  assert(!runs.empty());
  if (const auto refused = std::ranges::find_if(runs, is_refused); refused != runs.end()) {
    return static_cast<size_t>(refused - runs.begin());
  }
  std::vector<size_t> worst_first(runs.size());
  std::iota(worst_first.begin(), worst_first.end(), 0);
  std::ranges::stable_sort(worst_first, {}, [&runs](size_t run) {
    return std::pair(runs[run].judgement.score, -runs[run].run.wall_seconds);
  });
  return worst_first[(runs.size() - 1) / 2];
}

bool Standing::is_disqualified() const { return std::ranges::any_of(attempts, is_refused); }

uint64_t Standing::score() const {
  uint64_t sum = 0;
  for (const Attempt& attempt : attempts) sum += attempt.judgement.score;
  return is_disqualified() ? 0 : sum;
}

RunRecord Standing::total() const {
  RunRecord sum;
  for (const Attempt& attempt : attempts) {
    sum.wall_seconds += attempt.run.wall_seconds;
    sum.cpu_seconds += attempt.run.cpu_seconds;
    sum.mebibytes = std::max(sum.mebibytes, attempt.run.mebibytes);
    sum.timed_out = sum.timed_out || attempt.run.timed_out;
  }
  return sum;
}

std::string GridResult::best_in_words() const {
  if (!best) return "not reached";
  return concat("best score ", *best,
                undecided > 0 ? ", without " + common::counted(undecided, "undecided word") : "");
}

void Results::rank() {
  const auto merit_of = [this](const Standing& standing) {
    // Shares are rounded, so that 1/3 + 2/3 ties with 1.
    const double merit = ranking == Ranking::share ? std::round(1e12 * share_of(standing))
                                                   : static_cast<double>(standing.score());
    return std::tuple(standing.is_disqualified(), -merit, standing.attempts.empty());
  };
  const auto seconds_of = [](const Standing& standing) { return standing.total().wall_seconds; };
  std::ranges::stable_sort(standings, {}, [&](const Standing& standing) {
    return std::pair(merit_of(standing), seconds_of(standing));
  });
  for (size_t i = 0, fastest = 0; i < standings.size() && !standings[i].is_disqualified(); ++i) {
    const double seconds = seconds_of(standings[fastest]);
    const double noise =
        seconds * noise_percent / 100 + static_cast<double>(grids.size()) * noise_milliseconds / 1000;
    if (merit_of(standings[i]) != merit_of(standings[fastest]) ||
        seconds_of(standings[i]) > seconds + noise) {
      fastest = i;
    }
    standings[i].place = fastest + 1;
  }
}

double Results::share_of(const Standing& standing) const {
  double sum = 0;
  for (size_t grid = 0; grid < standing.attempts.size(); ++grid) {
    const uint64_t best = grids[grid].best.value_or(0);
    if (best > 0) {
      sum += static_cast<double>(standing.attempts[grid].judgement.score) / static_cast<double>(best);
    }
  }
  return standing.is_disqualified() ? 0 : sum;
}

// Any machine hesitates now and then.
bool Results::machine_was_busy() const {
  size_t runs = 0;
  size_t busy_runs = 0;
  for (const Standing& standing : standings) {
    runs += standing.attempts.size();
    for (const Attempt& attempt : standing.attempts) busy_runs += attempt.machine_was_busy ? 1 : 0;
  }
  return 5 * busy_runs > runs;
}

std::vector<std::string> Results::notices() const {
  std::vector<std::string> texts;
  if (is_partial) {
    texts.emplace_back("Partial results: the contest was interrupted, and only finished runs count.");
  }
  if (machine_was_busy()) {
    texts.emplace_back(
        "Warning: the machine was busy with other work, so the times and any ranking by them are doubtful.");
  }
  return texts;
}

Results Results::for_the_public() const {
  std::vector<std::string> grid_paths;
  std::vector<std::string> entrant_paths;
  std::ranges::transform(grids, std::back_inserter(grid_paths), &GridResult::path);
  std::ranges::transform(standings, std::back_inserter(entrant_paths), &Standing::entrant);
  Results shown = *this;
  shown.dictionary = name_among(dictionary, {});
  for (GridResult& grid : shown.grids) grid.path = name_among(grid.path, grid_paths);
  for (Standing& standing : shown.standings) {
    standing.entrant = name_among(standing.entrant, entrant_paths);
    for (Attempt& attempt : standing.attempts) {
      for (std::string* const text :
           {&attempt.run.standard_error, &attempt.judgement.reason, &attempt.dropped_line}) {
        *text = without_folders(*text, attempt.folders);
      }
    }
  }
  return shown;
}

std::string Results::disqualification(const Standing& standing) const {
  for (size_t grid = 0; grid < standing.attempts.size(); ++grid) {
    const Attempt& attempt = standing.attempts[grid];
    if (is_refused(attempt)) return concat("on ", grids[grid].path, ", ", attempt.judgement.reason);
  }
  return {};
}

std::vector<std::pair<std::string, std::string>> Results::all_settings() const {
  auto all = settings;
  all.emplace_back("Dictionary", dictionary);
  return all;
}

std::vector<std::vector<std::string>> Results::standings_rows() const {
  using common::decimal;
  std::vector<std::vector<std::string>> rows(standings.size() + 1);
  const auto add_column = [&](std::string heading, const auto& cell_of) {
    rows[0].push_back(std::move(heading));
    for (size_t i = 0; i < standings.size(); ++i) rows[i + 1].push_back(cell_of(standings[i]));
  };
  add_column("Place", [](const Standing& one) { return one.place ? concat(*one.place) : "-"; });
  add_column("Entrant", [](const Standing& one) { return one.entrant; });
  if (ranking == Ranking::share) {
    // A grid that has no words gives nobody a share.
    const auto most = std::ranges::count_if(grids, [](const GridResult& grid) { return grid.best != 0U; });
    add_column(concat("Share of ", most), [this](const Standing& one) { return decimal(share_of(one), 3); });
  }
  add_column("Score", [](const Standing& one) { return concat(one.score()); });
  add_column("Wall, s", [](const Standing& one) { return decimal(one.total().wall_seconds, 3); });
  add_column("CPU, s", [](const Standing& one) { return decimal(one.total().cpu_seconds, 3); });
  add_column("MiB", [](const Standing& one) { return decimal(one.total().mebibytes, 1); });
  for (size_t grid = 0; grids.size() > 1 && grid < grids.size(); ++grid) {
    add_column(concat("Grid ", grid + 1), [grid](const Standing& one) {
      return grid < one.attempts.size() ? concat(one.attempts[grid].judgement.score) : "";
    });
  }
  return rows;
}

}  // namespace wordgrid
