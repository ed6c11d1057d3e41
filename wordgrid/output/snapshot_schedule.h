// When to write the pending words: soon at first, then at doubling times.
#pragma once

#include <algorithm>

#include "common/stopwatch.h"

namespace wordgrid {

// That way a kill loses at most the later half of the work, and a run makes few system calls.
class SnapshotSchedule {
 public:
  // Says yes once for each due time. A large backlog is due too, since fresh memory costs more than a write.
  // The backlog that is allowed grows as the answer does, since a snapshot takes several system calls.
  bool is_due(size_t pending_bytes) {
    if (pending_bytes == 0) return false;
    if (pending_bytes > allowed_backlog_) {
      allowed_backlog_ = std::min(allowed_backlog_ + allowed_backlog_ / 16, largest_backlog);
      return true;
    }
    const double now = stopwatch_.seconds();
    if (now < next_) return false;
    next_ = now + std::min(now, longest_wait);
    return true;
  }

 private:
  static constexpr size_t largest_backlog = size_t{512} << 10;
  static constexpr double longest_wait = 0.5;

  common::Stopwatch stopwatch_;
  size_t allowed_backlog_ = size_t{64} << 10;
  double next_ = 0.002;
};

}  // namespace wordgrid
