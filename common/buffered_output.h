#pragma once

#include <string>
#include <string_view>
#include <utility>

#include "common/files.h"

namespace common {

// Gathers small writes. The owner flushes it, since a destructor could not report a failure.
class BufferedOutput {
 public:
  explicit BufferedOutput(const OutputFile& file) : file_(file) {}

  void write(std::string_view text) {
    pending_ += text;
    if (pending_.size() >= size_t{64} * 1024) flush();
  }

  void flush() {
    if (!pending_.empty()) file_.write(std::exchange(pending_, {}));
  }

 private:
  const OutputFile& file_;
  std::string pending_;
};

}  // namespace common
