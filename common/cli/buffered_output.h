// Gathers small writes. The owner flushes it, since a destructor could not report a failure.
#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "common/cli/console.h"
#include "common/cli/files.h"

namespace common {

class BufferedOutput {
 public:
  explicit BufferedOutput(const OutputFile& file) : file_(file) {}

  void write(std::string_view text) {
    pending_ += text;
    if (pending_.size() >= size_t{64} * 1024) flush();
  }

  void flush() {
    if (pending_.empty()) return;
    erase_progress();
    file_.write(std::exchange(pending_, {}));
  }

 private:
  const OutputFile& file_;
  std::string pending_;
};

}  // namespace common
