// The results of a contest, ranked and written out.
#pragma once

#include <span>
#include <string>
#include <vector>

#include "wordgrid/judge/supervised_run.h"
#include "wordgrid/kit/answer_checker.h"

namespace wordgrid {

// One entrant on one grid.
struct Attempt {
  std::string grid;
  RunCost cost;
  Judgement judgement;
};

struct Standing {
  std::string entrant;
  std::vector<Attempt> attempts;

  // Empty unless the entrant is disqualified.
  std::string disqualification() const;
  uint64_t score() const;
  RunCost cost() const;
};

// By score, then by time; the disqualified come last.
void rank(std::vector<Standing>& standings);

std::string standings_table(std::span<const Standing> standings);
std::string standings_json(std::span<const Standing> standings);

}  // namespace wordgrid
