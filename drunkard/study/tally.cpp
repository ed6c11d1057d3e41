#include "drunkard/study/tally.h"

namespace drunkard {

void Tally::add(uint64_t index, const Deal& deal, const Outcome& outcome) {
  count_games(outcome, 1);
  if (outcome.ending != Ending::undecided) keep_if_best(index, outcome, deal.cards());
}

void Tally::merge(const Tally& other) {
  for (size_t i = 0; i < by_ending.size(); ++i) by_ending[i] += other.by_ending[i];
  total_tricks += other.total_tricks;
  is_partial = is_partial || other.is_partial;
  lengths.merge(other.lengths);
  if (other.longest) keep_if_best(other.longest->index, other.longest->outcome, other.longest->cards);
  if (other.endless) keep_if_best(other.endless->index, other.endless->outcome, other.endless->cards);
}

void Tally::keep_if_best(uint64_t index, const Outcome& outcome, std::span<const Rank> cards) {
  const bool is_endless = outcome.ending == Ending::endless;
  std::optional<Example>& best = is_endless ? endless : longest;
  if (best) {
    const bool by_length = !is_endless && outcome.tricks != best->outcome.tricks;
    if (by_length ? outcome.tricks < best->outcome.tricks : index > best->index) return;
  }
  best = {index, outcome, {cards.begin(), cards.end()}};
}

}  // namespace drunkard
