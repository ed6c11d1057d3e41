// Parses deals in memory, for tests and the fuzzer.
#pragma once

#include "drunkard/input/deal_parser.h"
#include "drunkard/study/report.h"
#include "tests/support/text.h"

namespace support {

// A line for each deal, "A's cards | B's cards". Then the message of any Failure.
inline Lines hands_in(const std::string& text, size_t piece = SIZE_MAX, bool needs_multiple_of_four = true) {
  common::TextReader reader = reader_of(text, piece, &common::windows_1251);
  drunkard::DealParser parser(reader, {needs_multiple_of_four, true});
  Lines hands;
  const std::string failure = failure_of([&] {
    while (const std::optional<drunkard::WrittenDeal> written = parser.parse_next()) {
      hands.push_back(drunkard::joined(written->deal.hand(0), " ") + " | " +
                      drunkard::joined(written->deal.hand(1), " "));
    }
  });
  if (!failure.empty()) hands.push_back(failure);
  return hands;
}

}  // namespace support
