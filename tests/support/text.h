// Text in memory, for tests and fuzzers.
#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "common/text/lines.h"
#include "common/text/text_reader.h"

namespace support {

// Hands the bytes over at most `piece` at a time, as a pipe might. The file is called "in".
inline common::TextReader reader_of(
    std::string bytes, size_t piece = SIZE_MAX, const common::CodePage* assumed = nullptr,
    common::Warn warn = [](std::string_view /*message*/) {}) {
  return {"in",
          [bytes = std::move(bytes), piece, at = size_t{0}](char* buffer, size_t most) mutable {
            const size_t count = bytes.copy(buffer, std::min(most, piece), at);
            at += count;
            return count;
          },
          assumed, std::move(warn)};
}

inline std::string read_all(common::TextReader reader) {
  std::string text;
  while (reader.refill(reader.text().size())) text += reader.text();
  return text;
}

using Lines = std::vector<std::string>;

inline Lines lines_of(std::string_view text) {
  Lines lines;
  while (!text.empty()) {
    lines.emplace_back(text.substr(0, text.find('\n')));
    text.remove_prefix(std::min(text.size(), lines.back().size() + 1));
  }
  return lines;
}

inline std::string text_of(const Lines& lines, std::string_view line_end = "\n") {
  std::string text;
  for (const std::string& line : lines) text.append(line) += line_end;
  return text;
}

inline Lines sorted(Lines lines) {
  std::ranges::sort(lines);
  return lines;
}

inline std::string repeated(std::string_view text, size_t times) {
  std::string result;
  for (size_t i = 0; i < times; ++i) result += text;
  return result;
}

// The message of the Failure that `action` throws; empty if it throws none.
template <class Action>
std::string failure_of(Action action) {
  try {
    action();
  } catch (const common::Failure& failure) {
    return failure.what();
  }
  return {};
}

}  // namespace support
