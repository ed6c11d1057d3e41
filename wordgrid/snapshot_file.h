// A file that holds only whole lines at every instant, even if the process is killed in the middle of a
// write.
//
// Linux checks for a fatal signal between the pages of one write(), so appending is safe only within a page.
// Anything more goes to a hidden file, which then takes the output's name in one step.
#pragma once

#include <csignal>
#include <string>
#include <string_view>

#include "common/files.h"

namespace wordgrid {

class SnapshotFile {
 public:
  // Requires a file that has just been emptied. Removes a hidden file that a killed run has left.
  explicit SnapshotFile(const common::OutputFile& file);

  // Whether what is written can be taken back, as it cannot from a pipe.
  bool can_rewrite() const { return !target_.empty(); }

  // These return 0 or an errno, and are safe in a signal handler.
  // Makes the file hold `lines`, which must begin with what it holds already.
  int extend_to(std::string_view lines);
  // Requires `can_rewrite()`, or that nothing is written yet.
  int rewrite(std::string_view lines);

  // Gives up on a reader that has stopped reading. Safe in a signal handler.
  void stop_waiting() { impatient_ = 1; }

 private:
  int swap_in(std::string_view lines);
  int append(std::string_view lines);

  // The regular file that the output's name leads to; empty if there is none.
  std::string target_;
  // Empty if snapshots are not possible.
  std::string hidden_;
  struct stat status_ {};
  uint64_t size_limit_ = UINT64_MAX;
  int descriptor_;
  common::Descriptor latest_snapshot_;
  size_t written_ = 0;
  volatile std::sig_atomic_t impatient_ = 0;
};

}  // namespace wordgrid
