// Runs somebody else's program for a limited time, and leaves none of it running.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace wordgrid {

struct RunLimits {
  double seconds;
  // Between SIGTERM and SIGKILL.
  double grace;
  uint64_t file_bytes;
};

struct RunCost {
  double wall_seconds = 0;
  double cpu_seconds = 0;
  bool timed_out = false;
  // The errno if the program could not be started.
  int start_error = 0;
};

// The program gets `folder` to work in, its own process group, and /dev/null for its standard streams. It is
// ended at once on a request to stop.
RunCost run_supervised(std::vector<std::string> command, const std::filesystem::path& folder,
                       const RunLimits& limits);

}  // namespace wordgrid
