// A deal, and what comes of it.
#pragma once

#include <algorithm>
#include <cassert>
#include <cstdint>
#include <span>
#include <vector>

#include "drunkard/engine/rules.h"

namespace drunkard {

using Rank = uint64_t;

inline constexpr size_t most_cards = 100'000;

class Deal {
 public:
  // A's hand and then B's, each top card first.
  Deal(std::vector<Rank> cards, size_t cards_of_a) : cards_(std::move(cards)), cards_of_a_(cards_of_a) {
    assert(cards_of_a > 0 && cards_of_a < cards_.size());
    lowest_ = std::ranges::min(cards_);
    highest_ = std::ranges::max(cards_);
  }

  const std::vector<Rank>& cards() const { return cards_; }
  // Only for putting the cards in another order.
  std::vector<Rank>& cards() { return cards_; }
  std::span<const Rank> hand(size_t player) const {
    return player == 0 ? std::span(cards_).first(cards_of_a_) : std::span(cards_).subspan(cards_of_a_);
  }
  Rank lowest() const { return lowest_; }
  Rank highest() const { return highest_; }

 private:
  std::vector<Rank> cards_;
  size_t cards_of_a_;
  Rank lowest_;
  Rank highest_;
};

enum class Ending { a_wins, b_wins, draw, endless, undecided };

struct Outcome {
  Ending ending;
  // For an endless game, the tricks before the cycle.
  uint64_t tricks;
  uint64_t period = 0;

  bool operator==(const Outcome&) const = default;
};

constexpr Ending ending_of(bool a_is_out, bool b_is_out, bool within_war, const Rules& rules) {
  assert(a_is_out || b_is_out);
  if ((a_is_out && b_is_out) || (within_war && rules.shortage == Shortage::draw)) return Ending::draw;
  return a_is_out ? Ending::b_wins : Ending::a_wins;
}

}  // namespace drunkard
