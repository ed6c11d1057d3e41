// The results of a contest, which every report is made from.
#pragma once

#include <string>
#include <vector>

#include "wordgrid/judge/supervised_run.h"
#include "wordgrid/kit/answer_checker.h"

namespace wordgrid {

// One entrant on one grid.
struct Attempt {
  RunRecord run;
  bool has_output = false;
  Judgement judgement;
  // What became of a last line that the judge's kill has cut; empty if there is none.
  std::string dropped_line;
  // The score whenever it was seen to change.
  std::vector<Sample> scores;
  // What its standard error says went wrong.
  std::string error_line;
  // Where it ran and where its files lie, which the public need not know.
  std::vector<std::string> folders;
  // Whether other work was taking the processors when it started.
  bool machine_was_busy = false;

  // Why the score is 0, and whatever else was unusual. Empty for a clean run that scored.
  std::string explanation() const;
};

// Among one entrant's runs on one grid: the first that is refused, or else the median by score and then time.
size_t run_that_counts(const std::vector<Attempt>& runs);

struct Standing {
  std::string entrant;
  // By grid. In a partial contest the last ones are missing.
  std::vector<Attempt> attempts;
  // From 1, as in 1, 1, 3. Empty for the disqualified.
  std::optional<size_t> place = {};

  bool is_disqualified() const;
  uint64_t score() const;
  // The times added up, and the most memory.
  RunRecord total() const;
};

struct GridResult {
  std::string path;
  std::string drawing;
  double time_limit;
  // Without the undecided words. Empty if the contest was stopped before it was known.
  std::optional<uint64_t> best = {};
  size_t undecided = 0;

  std::string best_in_words() const;
};

enum class Ranking { score, share };

// Entrants with equal scores share a place if their times are close: at most this share above the fastest,
// plus so many milliseconds for each grid.
inline constexpr int noise_percent = 20;
inline constexpr int noise_milliseconds = 10;

struct Results {
  std::string title;
  std::string date;
  std::string dictionary;
  Ranking ranking = Ranking::score;
  // Each is a name and its value in words.
  std::vector<std::pair<std::string, std::string>> settings;
  std::vector<GridResult> grids;
  std::vector<Standing> standings;
  bool is_partial = false;

  // Gives the places: by score or share, then by time; the disqualified come last.
  void rank();
  // The sum over the grids of the score divided by the best possible.
  double share_of(const Standing& standing) const;
  bool machine_was_busy() const;
  // What a reader must know before trusting the ranking.
  std::vector<std::string> notices() const;
  // With names in place of all paths.
  Results for_the_public() const;
  // Empty unless the entrant is disqualified.
  std::string disqualification(const Standing& standing) const;
  // The settings, and then the dictionary.
  std::vector<std::pair<std::string, std::string>> all_settings() const;
  // The headings, and then a row for each entrant, which begins with its place and its name.
  std::vector<std::vector<std::string>> standings_rows() const;
};

}  // namespace wordgrid
