// Holds the puzzles of a contest, and tries entrants on them.
#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "wordgrid/judge/standings.h"

namespace wordgrid {

class Contest {
 public:
  // Reads everything at once, so that a bad file is found before any entrant runs, and no entrant can change
  // what a later one gets.
  Contest(const std::vector<std::string>& grid_paths, const std::string& words_path, const Rules& rules,
          const common::CodePage* assumed);

  // Saves the answer as `keep_as` unless that is empty. Throws Stopped on a request to stop.
  Attempt attempt(const std::vector<std::string>& command, size_t grid, double seconds, double grace,
                  const std::filesystem::path& keep_as) const;

 private:
  struct Puzzle {
    std::string path;
    std::string bytes;
    Grid grid;
  };

  Rules rules_;
  std::vector<Puzzle> puzzles_;
  std::string dictionary_bytes_;
  std::unique_ptr<Dictionary> dictionary_;
};

}  // namespace wordgrid
