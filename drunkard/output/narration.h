// Games in words: the answer's line, and the trace that a student follows.
#pragma once

#include <string>

#include "common/cli/buffered_output.h"
#include "drunkard/card_names.h"

namespace drunkard {

// Without the line's end.
std::string answer_line(const Outcome& outcome);

// Replays the game up to its `outcome`: for an endless one, to the first position that repeats.
void trace_game(const WrittenDeal& written, const Rules& rules, const Outcome& outcome,
                common::BufferedOutput& output);

}  // namespace drunkard
