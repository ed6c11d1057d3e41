// A file that only grows, and holds only whole lines at every instant, even if the process is killed in the
// middle of a write.
//
// Linux checks for a fatal signal between the pages of one write(), so appending is safe only if a line ends
// at each boundary. Otherwise a hidden twin gets the lines and takes the file's name, until the file has the
// lines too and takes its name back. So whoever opened or linked the file before the run gets the answer as
// well.
#pragma once

#include "common/cli/files.h"

namespace wordgrid {

class SnapshotFile {
 public:
  // Removes a twin that a killed run has left.
  explicit SnapshotFile(common::OutputFile& output);
  SnapshotFile(const SnapshotFile&) = delete;
  SnapshotFile& operator=(const SnapshotFile&) = delete;
  ~SnapshotFile() { drop_twin(); }

  // Takes whole lines. If not all can be written, it keeps those that fit and throws a Failure.
  void append(std::string_view lines);

 private:
  size_t safe_size(std::string_view lines) const;
  bool update_twin();
  bool write_through_twin(std::string_view lines);
  void write_in_place(std::string_view lines);
  void drop_twin();

  common::OutputFile& output_;
  // Empty unless the output is a regular file that was opened by name.
  std::string name_;
  // Empty once a twin has turned out not to be possible.
  std::string twin_name_;
  common::os::File twin_;
  uint64_t twin_size_ = 0;
  uint64_t size_ = 0;
  uint64_t size_limit_ = UINT64_MAX;
};

}  // namespace wordgrid
