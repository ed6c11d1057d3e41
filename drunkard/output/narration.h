// The trace of a game, which a student follows.
#pragma once

#include <string>

#include "common/cli/buffered_output.h"
#include "drunkard/card_names.h"
#include "drunkard/output/answer.h"

namespace drunkard {

// Replays the game up to its `outcome`: for an endless one, to the first position that repeats.
void trace_game(const WrittenDeal& written, const Rules& rules, const Outcome& outcome,
                common::BufferedOutput& output);

}  // namespace drunkard
