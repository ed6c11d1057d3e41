// A file that holds only whole lines at every instant, even if the process is killed in the middle of a
// write.
//
// Linux checks for a fatal signal between the pages of one write(), so appending is safe only within a page.
// Anything more goes to a hidden file, which then takes the output's name in one step.
#pragma once

#include <sys/stat.h>

#include <string>
#include <string_view>

#include "common/cli/files.h"

namespace wordgrid {

class SnapshotFile {
 public:
  // Removes a hidden file that a killed run has left.
  explicit SnapshotFile(const common::OutputFile& file);

  // Whether what is written can be taken back, as it cannot from a pipe.
  bool can_replace() const { return !target_.empty(); }

  // Both take whole lines, and throw a Failure if they cannot be written.
  void append(std::string_view lines);
  void replace(std::string_view lines);

 private:
  int extend_to(std::string_view lines);
  int rewrite(std::string_view lines);
  int swap_in(std::string_view lines);
  int write_in_place(std::string_view lines);

  const common::OutputFile& output_;
  std::string lines_;
  // The regular file that the output's name leads to; empty if there is none.
  std::string target_;
  // Empty if snapshots are not possible.
  std::string hidden_;
  struct stat status_ {};
  uint64_t size_limit_ = UINT64_MAX;
  const common::os::File* current_;
  common::os::File latest_snapshot_;
  size_t written_ = 0;
};

}  // namespace wordgrid
