// A game's outcome as a line of the answer, without the line's end.
#pragma once

#include <string>

#include "drunkard/engine/deal.h"

namespace drunkard {

// Whose checker the line is for.
enum class Judge { none, codeforces, codingame, mccme };

// A longer game is "botva" to that judge, however it ends.
inline constexpr uint64_t most_tricks_at_mccme = 1'000'000;

// An outcome that the judge does not define keeps drunkard's own line.
std::string answer_line(const Outcome& outcome, Judge judge = Judge::none);

}  // namespace drunkard
