// Runs somebody else's program within limits, and leaves none of it running.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "common/os/file.h"

namespace wordgrid {

struct RunLimits {
  double seconds = 0;
  // Between SIGTERM and SIGKILL.
  double grace = 0;
  uint64_t file_bytes = 0;
  std::optional<uint64_t> mebibytes;
  bool one_core = false;
};

struct RunRequest {
  std::vector<std::string> command;
  std::string folder;
  RunLimits limits;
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
  // Whether the judge stopped it, for its time or its memory.
  bool hit_limit = false;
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

// The program gets the folder to work in, its own process group, a UTF-8 locale and no input. It is ended at
// once when `is_cancelled` says so. The calling process must have no other children.
RunRecord run_supervised(const RunRequest& request, const std::function<bool()>& is_cancelled);

// Takes over a new descriptor. The file closes on exec, and keeps clear of the standard streams' numbers.
common::os::File private_file(int descriptor);
// Both ends are such files.
struct Pipe {
  Pipe();

  common::os::File reading;
  common::os::File writing;
};
// Throws a Failure that gives errno.
[[noreturn]] void fail_to_start();

}  // namespace wordgrid
