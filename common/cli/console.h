// What the user sees: messages and a progress line on standard error, results and colour on standard output.
#pragma once

#include <string>
#include <string_view>

#include "common/stopwatch.h"

namespace common {

// Begins every message.
inline std::string_view program_name = "solver";

// Writes one line to standard error.
void report(std::string_view message);

// Writes to standard output.
void print(std::string_view text);

// Rewrites a passing line on standard error, if that is a terminal.
void show_progress(std::string_view text);
// Makes way for other text on the terminal.
void erase_progress();

// Says when to redraw the progress line: never in the first half second, then five times a second.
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

bool standard_output_takes_colour();

}  // namespace common
