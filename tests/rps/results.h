// Judges tournaments in memory, for tests and the fuzzer.
#pragma once

#include "rps/tournament_parser.h"
#include "tests/support/text.h"

namespace support {

// A line for each tournament: "name strategy", or an error's name and place. Then the message of any Failure.
inline Lines rps_results(const std::string& text, size_t piece = SIZE_MAX,
                         common::Simd simd = common::Simd::on) {
  common::TextReader reader = reader_of(text, piece, &common::windows_1251);
  rps::Referee referee;
  rps::TournamentParser parser(reader, referee, simd);
  Lines results;
  const std::string failure = failure_of([&] {
    while (parser.parse_next()) {
      const std::optional<rps::Fault>& fault = referee.fault();
      results.push_back(fault ? common::concat(fault->name(), " ", parser.fault_place())
                              : referee.champion().name + " " + referee.champion().strategy);
    }
  });
  if (!failure.empty()) results.push_back(failure);
  return results;
}

}  // namespace support
