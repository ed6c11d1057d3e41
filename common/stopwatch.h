#pragma once

#include <chrono>

namespace common {

class Stopwatch {
 public:
  double seconds() const { return std::chrono::duration<double>(Clock::now() - start_).count(); }

 private:
  using Clock = std::chrono::steady_clock;

  Clock::time_point start_ = Clock::now();
};

// Says when to redraw a progress line: never in the first half second, then five times a second.
class ProgressTimer {
 public:
  bool is_due() {
    const double now = stopwatch_.seconds();
    if (now < next_) return false;
    next_ = now + 0.2;
    return true;
  }

 private:
  Stopwatch stopwatch_;
  double next_ = 0.5;
};

}  // namespace common
