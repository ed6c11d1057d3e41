// Runs somebody else's program within limits, and leaves none of it running.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

namespace wordgrid {

struct RunLimits {
  double seconds = 0;
  // Between SIGTERM and SIGKILL.
  double grace = 0;
  uint64_t file_bytes = 0;
  std::optional<uint64_t> mebibytes;
  bool one_core = false;
};

// A figure at some moment of a run.
struct Sample {
  double seconds;
  uint64_t value;
};

struct RunRecord {
  double wall_seconds = 0;
  double cpu_seconds = 0;
  double mebibytes = 0;
  bool timed_out = false;
  // Such as "exit 0", "signal SIGSEGV", "time limit" or "memory limit".
  std::string ended;
  // The errno if the program could not be started.
  int start_error = 0;
  // The first MiB.
  std::string standard_error;
  uint64_t standard_output_bytes = 0;
  // The size of output.txt, whenever it was seen to change.
  std::vector<Sample> output_sizes;
};

// The program gets `folder` to work in, its own process group, a UTF-8 locale and no input. It is ended at
// once on a request to stop.
RunRecord run_supervised(std::vector<std::string> command, const std::filesystem::path& folder,
                         const RunLimits& limits);

}  // namespace wordgrid
