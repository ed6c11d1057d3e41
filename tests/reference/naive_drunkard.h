// The card game on deques, remembering every position.
#pragma once

#include "drunkard/engine/deal.h"

namespace reference {

drunkard::Outcome play_remembering(const drunkard::Deal& deal, const drunkard::Rules& rules,
                                   uint64_t max_tricks);

}  // namespace reference
