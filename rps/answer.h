// A tournament's result in words.
#pragma once

#include "common/text/json.h"
#include "rps/tournament_parser.h"

namespace rps {

// The line for the tournament that was just parsed. Its fault, or a spoilt name, also goes to `warn`.
inline std::string answer_line(const TournamentParser& parser, const Referee& referee, std::string_view file,
                               const common::Warn& warn) {
  using common::concat;
  if (const std::optional<Fault>& fault = referee.fault()) {
    warn(concat(file, ":", parser.fault_place(), ": ", fault->name(), ": ", fault->cause));
    return concat(fault->name(), "\n");
  }
  const Player champion = referee.champion();
  if (common::has_bad_bytes(champion.name)) {
    warn(concat(file, ": warning: bytes that are not UTF-8 become U+FFFD in the winner's name ",
                common::excerpt(champion.name)));
  }
  return concat("[", common::json_string(champion.name), ", \"", champion.strategy, "\"]\n");
}

}  // namespace rps
