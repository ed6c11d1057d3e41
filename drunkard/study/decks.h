// Numbered deals of a full deck. Deal i depends on i alone, so any thread may play any of them.
#pragma once

#include <cstdint>

#include "drunkard/engine/deal.h"

namespace drunkard {

// The orders of 28 cards would overflow the count.
inline constexpr size_t most_census_cards = 24;

// Four cards of each rank in rising order, split in half.
Deal sorted_deck(size_t cards);

// Reorders a deal that came from `sorted_deck`.
void make_random_deal(Deal& deal, uint64_t seed, uint64_t index);

// The deal's place among all the orders of its ranks, as a dictionary would list them.
uint64_t index_of(const Deal& deal);

uint64_t count_orders(size_t cards);

}  // namespace drunkard
