#include "drunkard/fast_game.h"

#include <bit>

// Compiles a function into its caller, and so for the caller's instruction set.
#define INTO_CALLER __attribute__((always_inline)) inline

namespace drunkard {
namespace {

// Steps read and write this far beyond the cards that they mean.
constexpr size_t slack = 2 * lane_count;

// A player's two stacks, both laid out in the order of play. So a won stack grows down in memory, and a queue up.
template <Refill How>
class FastHand {
 public:
  // Takes two stretches of `stride` cards from `room`.
  FastHand(std::span<const Rank> hand, Rank zero, Card* room, size_t stride)
      : draw_base_(room + (is_stack ? stride - slack : slack)),
        draw_(is_stack ? draw_base_ - hand.size() : draw_base_),
        left_(hand.size()),
        won_base_(draw_base_ + stride),
        won_tip_(won_base_) {
    std::ranges::transform(hand, draw_, [zero](Rank rank) { return static_cast<Card>(rank - zero); });
  }

  const Card* next() const { return draw_; }
  size_t left() const { return left_; }

  void drop(size_t count) {
    draw_ += count;
    left_ -= count;
  }

  void refill() {
    if (left_ != 0) return;
    draw_ = is_stack ? won_tip_ : won_base_;
    left_ = static_cast<size_t>(is_stack ? won_base_ - won_tip_ : won_tip_ - won_base_);
    std::swap(draw_base_, won_base_);
    won_tip_ = won_base_;
  }

  template <class Pairs>
  INTO_CALLER void win(const Pairs& pairs, const Arrangement& arrangement, size_t count) {
    if (is_stack) pairs.arrange(arrangement, won_tip_ - slack, slack - count, slack);
    if (!is_stack) pairs.arrange(arrangement, won_tip_, 0, count);
    won_tip_ = is_stack ? won_tip_ - count : won_tip_ + count;
  }

  // Writes the two piles beyond the won cards, whether or not they are this player's: it saves a branch.
  void win_war(const Card* first_pile, const Card* second_pile, size_t size, PileOrder order, bool is_winner) {
    for (size_t i = 0; i < size; ++i) {
      const size_t from = order == PileOrder::played ? i : size - 1 - i;
      *(is_stack ? won_tip_ - 1 - i : won_tip_ + i) = first_pile[from];
      *(is_stack ? won_tip_ - 1 - i - size : won_tip_ + i + size) = second_pile[from];
    }
    const size_t count = 2 * size * size_t{is_winner};
    won_tip_ = is_stack ? won_tip_ - count : won_tip_ + count;
  }

 private:
  static constexpr bool is_stack = How == Refill::stack;

  Card* draw_base_;
  Card* draw_;
  size_t left_;
  Card* won_base_;
  Card* won_tip_;
};

// Returns the size of each pile, or 0 if a player runs out.
template <class Hand>
INTO_CALLER size_t lay_war(Hand& a, Hand& b, size_t face_down, Card* pile_a, Card* pile_b) {
  size_t size = 0;
  for (size_t goal = 1;; goal += face_down + 1) {
    for (; size < goal; ++size) {
      a.refill();
      b.refill();
      if (a.left() == 0 || b.left() == 0) return 0;
      pile_a[size] = *a.next();
      pile_b[size] = *b.next();
      a.drop(1);
      b.drop(1);
    }
    if (pile_a[size - 1] != pile_b[size - 1]) return size;
  }
}

}  // namespace

FastGame::FastGame(const Rules& rules, common::Simd simd) : rules_(rules), vectors_(use_vectors(simd)) {
  for (size_t winner = 0; winner < 2; ++winner) {
    const size_t first = rules.first_pile(winner);
    for (size_t won = 0; won < winnings_[winner].size(); ++won) {
      Arrangement& arrangement = winnings_[winner][won];
      size_t taken = 0;
      for (size_t lane = 0; lane < lane_count; ++lane) {
        if ((won >> lane & 1) == 0) continue;
        arrangement[taken++] = static_cast<uint8_t>(first * lane_count + lane);
        arrangement[taken++] = static_cast<uint8_t>((1 - first) * lane_count + lane);
      }
      if (rules.refill == Refill::stack) std::ranges::reverse(arrangement);
    }
  }
}

template <class Pairs, Refill How>
INTO_CALLER Outcome FastGame::play_with(const Deal& deal, uint64_t most_tricks) {
  const size_t stride = deal.cards().size() + 2 * slack;
  if (room_.size() < 6 * stride) room_.resize(6 * stride);
  const Rank zero = deal.lowest() + 128;
  const auto lowest = static_cast<Card>(deal.lowest() - zero);
  const auto highest = static_cast<Card>(deal.highest() - zero);
  FastHand<How> a(deal.hand(0), zero, room_.data(), stride);
  FastHand<How> b(deal.hand(1), zero, &room_[2 * stride], stride);
  Card* const piles = &room_[4 * stride];
  const auto a_wins = [&](const Pairs& pairs) {
    return pairs.a_is_higher() ^ (rules_.upset ? pairs.are(lowest, highest) | pairs.are(highest, lowest) : 0);
  };

  for (uint64_t tricks = 0; tricks <= most_tricks;) {
    const size_t in_reach = std::min(std::min(a.left(), b.left()), lane_count);
    if (in_reach == 0) return {ending_of(a.left() == 0, b.left() == 0, false, rules_), tricks};
    const Pairs pairs(a.next(), b.next());
    const auto decided = static_cast<size_t>(std::countr_zero(pairs.ties() | 1U << in_reach));
    const uint32_t lanes = (1U << decided) - 1;
    const uint32_t won_by_a = a_wins(pairs) & lanes;
    const auto wins_of_a = static_cast<size_t>(std::popcount(won_by_a));
    a.win(pairs, winnings_[0][won_by_a], 2 * wins_of_a);
    b.win(pairs, winnings_[1][won_by_a ^ lanes], 2 * (decided - wins_of_a));
    a.drop(decided);
    b.drop(decided);
    tricks += decided;

    if (decided < in_reach) {
      ++tricks;
      const size_t size = lay_war(a, b, rules_.face_down, piles, piles + stride);
      if (size == 0) return {ending_of(a.left() == 0, b.left() == 0, true, rules_), tricks};
      const Card last_a = piles[size - 1];
      const Card last_b = piles[stride + size - 1];
      const bool is_upset = rules_.upset && std::abs(last_a - last_b) == highest - lowest;
      const size_t winner = (last_b > last_a) != is_upset ? 1 : 0;
      const Card* const first_pile = piles + stride * rules_.first_pile(winner);
      const Card* const second_pile = piles + stride * (1 - rules_.first_pile(winner));
      a.win_war(first_pile, second_pile, size, rules_.pile, winner == 0);
      b.win_war(first_pile, second_pile, size, rules_.pile, winner == 1);
    }
    a.refill();
    b.refill();
  }
  return {Ending::undecided, UINT64_MAX};
}

template <Refill How>
WITH_SSSE3 Outcome FastGame::play_with_vectors(const Deal& deal, uint64_t most_tricks) {
  return play_with<VectorPairs, How>(deal, most_tricks);
}

std::optional<Outcome> FastGame::play(const Deal& deal, uint64_t most_tricks) {
  if (deal.highest() - deal.lowest() > UINT8_MAX) return std::nullopt;
  const bool stack = rules_.refill == Refill::stack;
  const Outcome outcome =
      vectors_ ? (stack ? play_with_vectors<Refill::stack>(deal, most_tricks) : play_with_vectors<Refill::queue>(deal, most_tricks))
               : (stack ? play_with<PortablePairs, Refill::stack>(deal, most_tricks) : play_with<PortablePairs, Refill::queue>(deal, most_tricks));
  return outcome.tricks <= most_tricks ? std::optional(outcome) : std::nullopt;
}

}  // namespace drunkard
