// Holds the puzzles of a contest, and tries entrants on them.
#pragma once

#include <atomic>
#include <filesystem>
#include <memory>
#include <string>
#include <vector>

#include "wordgrid/kit/standings.h"

namespace wordgrid {

// Thrown when the organiser stops the contest.
struct Interrupted : std::exception {};

class Contest {
 public:
  // Reads everything at once, so that a bad file is found before any entrant runs, and no entrant can change
  // what a later one gets.
  Contest(const std::vector<std::string>& grid_paths, const std::string& words_path, const GameRules& rules);

  // Saves the answer as `keep_as` unless that is empty. Throws Interrupted once `stop` is not 0.
  Attempt attempt(const std::vector<std::string>& command, size_t grid, double seconds, double grace,
                  const std::filesystem::path& keep_as, const std::atomic<int>& stop) const;

 private:
  struct Puzzle {
    std::string path;
    std::string bytes;
    Grid grid;
  };

  GameRules rules_;
  std::vector<Puzzle> puzzles_;
  std::string dictionary_bytes_;
  std::unique_ptr<Spellings> spellings_;
};

}  // namespace wordgrid
