#include "drunkard/fast_game.h"

#include <bit>

#include "drunkard/fast_hand.h"

namespace drunkard {
namespace {

// The lanes that one trick's cards lie in.
struct Pile {
  size_t first_lane;
  size_t size;
};

Arrangement arrangement_of(const std::vector<Pile>& tricks, size_t winner, const Rules& rules) {
  Arrangement arrangement{};
  size_t taken = 0;
  for (const auto& [first_lane, size] : tricks) {
    for (const size_t player : {rules.first_pile(winner), 1 - rules.first_pile(winner)}) {
      for (size_t i = 0; i < size; ++i) {
        const size_t lane = first_lane + rules.place_taken(i, size);
        arrangement[taken++] = static_cast<uint8_t>(player * lane_count + lane);
      }
    }
  }
  if (rules.refill == Refill::stack) std::ranges::reverse(arrangement);
  return arrangement;
}

}  // namespace

FastGame::FastGame(const Rules& rules, common::Simd simd) : rules_(rules), vectors_(common::use_avx2(simd)) {
  for (size_t winner = 0; winner < 2; ++winner) {
    for (size_t won = 0; won < winnings_[winner].size(); ++won) {
      std::vector<Pile> tricks;
      for (size_t lane = 0; lane < lane_count; ++lane) {
        if ((won >> lane & 1) != 0) tricks.push_back({lane, 1});
      }
      winnings_[winner][won] = arrangement_of(tricks, winner, rules);
    }
    for (size_t size = 1; size <= lane_count; ++size) {
      spoils_[winner][size] = arrangement_of({{0, size}}, winner, rules);
    }
  }
}

// Gives the next `size` cards of both players to the winner of a war.
template <class Pairs, class Hand>
INTO_CALLER void FastGame::take_spoils(Hand& a, Hand& b, size_t size, bool a_wins) const {
  if (size <= lane_count) [[likely]] {
    const Pairs piles(a.next(), b.next());
    a.take(piles, spoils_[0][size], 2 * size * size_t{a_wins});
    b.take(piles, spoils_[1][size], 2 * size * size_t{!a_wins});
  } else {
    const size_t first = rules_.first_pile(a_wins ? 0 : 1);
    for (const size_t player : {first, 1 - first}) {
      const Card* const pile = player == 0 ? a.next() : b.next();
      for (size_t i = 0; i < size; ++i) {
        const Card card = pile[rules_.place_taken(i, size)];
        a_wins ? a.take(card) : b.take(card);
      }
    }
  }
  a.drop(size);
  b.drop(size);
}

template <class Pairs, Refill How>
INTO_CALLER Outcome FastGame::play_with(const Deal& deal, uint64_t most_tricks) {
  const size_t room_each = FastHand<How>::room_for(deal.cards().size());
  if (room_.size() < 2 * room_each) room_.resize(2 * room_each);
  const Rank zero = deal.lowest() + 128;
  FastHand<How> a(deal.hand(0), zero, std::span(room_).first(room_each));
  FastHand<How> b(deal.hand(1), zero, std::span(room_).subspan(room_each, room_each));
  const auto lowest = static_cast<Card>(deal.lowest() - zero);
  const auto highest = static_cast<Card>(deal.highest() - zero);
  const bool upset = rules_.upset;

  for (uint64_t tricks = 0; tricks <= most_tricks; a.refill(), b.refill()) {
    const size_t in_reach = std::min(std::min(a.left(), b.left()), lane_count);
    if (in_reach == 0) return {ending_of(a.left() == 0, b.left() == 0, false, rules_), tricks};

    const Pairs pairs(a.next(), b.next());
    const uint32_t stops = pairs.ties() | 1U << in_reach;
    const auto decided = static_cast<size_t>(std::countr_zero(stops));
    const uint32_t lanes = (stops - 1) & ~stops;
    const uint32_t upsets = upset ? pairs.are(lowest, highest) | pairs.are(highest, lowest) : 0;
    const uint32_t won_by_a = (pairs.a_is_higher() ^ upsets) & lanes;
    const auto wins_of_a = static_cast<size_t>(std::popcount(won_by_a));
    a.take(pairs, winnings_[0][won_by_a], 2 * wins_of_a);
    b.take(pairs, winnings_[1][won_by_a ^ lanes], 2 * (decided - wins_of_a));
    a.drop(decided);
    b.drop(decided);
    tricks += decided;
    if (decided == in_reach) continue;

    ++tricks;
    size_t size = 1;
    do {
      size += rules_.face_down + 1;
      a.line_up(size);
      b.line_up(size);
      const size_t fewer = std::min(a.left(), b.left());
      if (fewer < size) return {ending_of(a.left() == fewer, b.left() == fewer, true, rules_), tricks};
    } while (a.next()[size - 1] == b.next()[size - 1]);
    const int lead_of_a = a.next()[size - 1] - b.next()[size - 1];
    const bool a_wins = (lead_of_a > 0) != (upset && std::abs(lead_of_a) == highest - lowest);
    take_spoils<Pairs>(a, b, size, a_wins);
  }
  return {Ending::undecided, UINT64_MAX};
}

template <Refill How>
WITH_AVX2 Outcome FastGame::play_with_vectors(const Deal& deal, uint64_t most_tricks) {
  return play_with<VectorPairs, How>(deal, most_tricks);
}

std::optional<Outcome> FastGame::play(const Deal& deal, uint64_t most_tricks) {
  if (deal.highest() - deal.lowest() > UINT8_MAX) return std::nullopt;
  const bool stack = rules_.refill == Refill::stack;
  const Outcome outcome = vectors_ ? (stack ? play_with_vectors<Refill::stack>(deal, most_tricks)
                                            : play_with_vectors<Refill::queue>(deal, most_tricks))
                                   : (stack ? play_with<PortablePairs, Refill::stack>(deal, most_tricks)
                                            : play_with<PortablePairs, Refill::queue>(deal, most_tricks));
  return outcome.tricks <= most_tricks ? std::optional(outcome) : std::nullopt;
}

}  // namespace drunkard
