// When to write the words that are pending: soon at first, then at doubling times. A kill so loses at most
// the later half of the work, and a run makes few system calls.
#pragma once

#include <algorithm>

#include "common/stopwatch.h"

namespace wordgrid {

class SnapshotSchedule {
 public:
  // Says yes once for each due time.
  bool is_due() {
    const double now = stopwatch_.seconds();
    if (now < next_) return false;
    next_ = now + std::min(now, longest_wait);
    return true;
  }

 private:
  static constexpr double longest_wait = 0.5;

  common::Stopwatch stopwatch_;
  double next_ = 0.002;
};

}  // namespace wordgrid
