// How the lower layers tell the user of trouble without knowing how messages are shown.
#pragma once

#include <functional>
#include <stdexcept>
#include <string_view>

#include "common/messages.h"

namespace common {

enum ExitCode : int { exit_done = 0, exit_bad_input = 1, exit_bad_usage = 2, exit_bad_output = 3 };

// Ends the run with a message, unless that is empty.
class Failure : public std::runtime_error {
 public:
  template <class... Parts>
  explicit Failure(ExitCode code, const Parts&... parts)
      : std::runtime_error(printable(concat(parts...))), code_(code) {}

  ExitCode code() const { return code_; }

 private:
  ExitCode code_;
};

// Takes a warning or a note. The run goes on.
using Warn = std::function<void(std::string_view message)>;

}  // namespace common
