// A game's outcome as a line of the answer.
#pragma once

#include "common/messages.h"
#include "drunkard/card_names.h"

namespace drunkard {

// Without the line's end.
inline std::string answer_line(const Outcome& outcome) {
  constexpr std::array<std::string_view, 5> endings = {"A", "B", "DRAW", "DRAW endless", "UNDECIDED"};
  const std::string line = common::concat(endings[static_cast<size_t>(outcome.ending)], " ", outcome.tricks);
  return outcome.ending == Ending::endless ? common::concat(line, " ", outcome.period) : line;
}

}  // namespace drunkard
