// Holds the puzzles of a contest, and tries entrants on them.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "wordgrid/judge/launcher.h"
#include "wordgrid/judge/standings.h"

namespace wordgrid {

struct ContestTerms {
  Rules rules;
  // Its `seconds` are those of `time_limits`, which has them by grid.
  RunLimits limits;
  std::vector<double> time_limits;
  size_t repeats = 1;
  double check_seconds = 0;
  // Whether a last line that the judge's own kill has cut disqualifies.
  bool is_strict = false;
  // Where to save the answers; empty for nowhere.
  std::filesystem::path keep;
};

class Contest {
 public:
  // Reads everything at once, so that a bad file is found before any entrant runs, and no entrant can change
  // what a later one gets.
  Contest(const std::vector<std::string>& grid_paths, const std::string& words_path, ContestTerms terms,
          const DictionaryOptions& options);

  // Runs each entrant of the results, by its command, on each grid. On a request to stop the results are
  // partial.
  void hold(const std::vector<std::vector<std::string>>& commands, Results& results);

 private:
  struct Puzzle {
    std::string path;
    std::string bytes;
    std::string drawing;
    Grid grid;
  };

  void hold_on_grid(size_t grid, const std::vector<std::vector<std::string>>& commands,
                    Results& results) const;
  // Saves the answer and standard error under names that begin with `save_as`, unless that is empty.
  Attempt attempt(const std::vector<std::string>& command, size_t grid, AnswerChecker& checker,
                  const std::string& save_as) const;

  // It comes first, so that it is forked before anything is read.
  Launcher launcher_;
  ContestTerms terms_;
  std::vector<Puzzle> puzzles_;
  std::string dictionary_bytes_;
  std::unique_ptr<Dictionary> dictionary_;
};

}  // namespace wordgrid
