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
  // The score whenever it was seen to change.
  std::vector<Sample> scores;

  // Why the score is 0, and whatever else was unusual. Empty for a clean run that scored.
  std::string explanation() const;
};

struct Standing {
  std::string entrant;
  // By grid. In a partial contest the last ones are missing.
  std::vector<Attempt> attempts;

  bool is_disqualified() const;
  uint64_t score() const;
  // The times added up, and the most memory.
  RunRecord total() const;
};

struct GridResult {
  std::string path;
  // Without the undecided words. Empty if the contest was stopped before it was known.
  std::optional<uint64_t> best;
  size_t undecided = 0;

  std::string best_in_words() const;
};

struct Results {
  // Each is a name and its value in words.
  std::vector<std::pair<std::string, std::string>> settings;
  std::vector<GridResult> grids;
  std::vector<Standing> standings;
  bool is_partial = false;

  // By score, then by time; the disqualified come last.
  void rank();
  // Empty unless the entrant is disqualified.
  std::string disqualification(const Standing& standing) const;
  // From 1; a dash for the disqualified.
  std::string place_of(size_t standing) const;
};

inline constexpr std::string_view partial_notice =
    "Partial results: the contest was interrupted, and only finished runs count.";

}  // namespace wordgrid
