// Numbered deals of a full deck. Deal i depends on i alone, so any thread or shard may play any of them.
#pragma once

#include <cstdint>

#include "drunkard/engine/deal.h"

namespace drunkard {

// The orders of 28 cards would overflow the count.
inline constexpr size_t most_census_cards = 24;

// Four cards of each rank in rising order, split in half.
Deal sorted_deck(size_t cards);

// These reorder a deal that came from `sorted_deck`.
void make_random_deal(Deal& deal, uint64_t seed, uint64_t index);
// The orders of ranks are numbered as a dictionary would list them, so std::next_permutation gives the next.
void make_ordered_deal(Deal& deal, uint64_t index);
// The reverse of `make_ordered_deal`.
uint64_t index_of(const Deal& deal);

uint64_t count_orders(size_t cards);

}  // namespace drunkard
