#include "drunkard/study/decks.h"

#include <span>

#include "common/random.h"

namespace drunkard {

Deal sorted_deck(size_t cards) {
  assert(cards > 0 && cards % 4 == 0);
  // A real deck runs down from the ace, which is 14.
  const Rank lowest = cards <= 52 ? 15 - cards / 4 : 1;
  std::vector<Rank> deck(cards);
  for (size_t i = 0; i < cards; ++i) deck[i] = lowest + i / 4;
  return {std::move(deck), cards / 2};
}

// Fisher and Yates's shuffle from the inside out, which needs no sorted deck to start from.
void make_random_deal(Deal& deal, uint64_t seed, uint64_t index) {
  common::Random random(seed, index);
  const std::span<Rank> cards = deal.cards();
  const Rank lowest = deal.lowest();
  const auto insert = [&](uint32_t i, uint64_t bits) {
    const uint32_t place = random.below(i + 1, static_cast<uint32_t>(bits));
    cards[i] = cards[place];
    cards[place] = lowest + i / 4;
  };
  for (uint32_t i = 0; i < cards.size(); i += 2) {
    const uint64_t bits = random.next();
    insert(i, bits);
    insert(i + 1, bits >> 32);
  }
}

uint64_t index_of(const Deal& deal) {
  const std::vector<Rank>& cards = deal.cards();
  // From the last card back, `orders` counts those of the cards passed so far.
  uint64_t index = 0;
  uint64_t orders = 1;
  for (size_t place = cards.size(); place-- > 0;) {
    const auto rest = std::span(cards).subspan(place);
    orders = orders * rest.size() / (1 + static_cast<uint64_t>(std::ranges::count(rest.subspan(1), rest[0])));
    index += orders *
             static_cast<uint64_t>(std::ranges::count_if(rest, [&](Rank rank) { return rank < rest[0]; })) /
             rest.size();
  }
  return index;
}

uint64_t count_orders(size_t cards) {
  assert(cards <= most_census_cards);
  uint64_t orders = 1;
  for (size_t i = 0; i < cards; ++i) orders = orders * (i + 1) / (i % 4 + 1);
  return orders;
}

}  // namespace drunkard
