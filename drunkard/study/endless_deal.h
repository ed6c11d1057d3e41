// Builds deals that last forever; docs/drunkard.md has the argument.
#pragma once

#include <optional>

#include "drunkard/engine/deal.h"

namespace drunkard {

// A full deck that is endless under the default rules, with no war. Needs an odd number of ranks, from 9.
// That the construction succeeds is checked, not proved, so it may give nothing.
std::optional<Deal> construct_endless_deal(size_t cards);

}  // namespace drunkard
