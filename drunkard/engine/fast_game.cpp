#include "drunkard/engine/fast_game.h"

#include "common/bits.h"
#include "drunkard/engine/fast_hand.h"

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

// A finite game of n cards takes about n²/8 tricks, so few games save a position at all.
constexpr uint64_t first_save(uint64_t cards) { return cards * cards / 4; }

}  // namespace

FastGame::FastGame(const Rules& rules, common::Simd simd) : rules_(rules), avx2_(common::use_avx2(simd)) {
  for (size_t winner = 0; winner < 2; ++winner) {
    for (size_t won = 0; won < winnings_[winner].size(); ++won) {
      std::vector<Pile> tricks;
      for (size_t lane = 0; lane < lane_count; ++lane) {
        if ((won >> lane & 1) != 0) tricks.push_back({lane, 1});
      }
      winnings_[winner][won] = arrangement_of(tricks, winner, rules);
    }
    for (size_t size = 1; size <= lane_count; ++size) {
      war_winnings_[winner][size] = arrangement_of({{0, size}}, winner, rules);
    }
  }
}

// Gives the next `size` cards of both players to the winner of a war.
template <class Pairs, class Hand>
ALWAYS_INLINE void FastGame::take_war_winnings(Hand& a, Hand& b, size_t size, bool a_wins) const {
  if (size <= lane_count) {
    const Pairs piles(a.next(), b.next());
    a.take(piles, war_winnings_[0][size], 2 * size * size_t{a_wins});
    b.take(piles, war_winnings_[1][size], 2 * size * size_t{!a_wins});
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

// Plays the tricks before the first tie, and the war that it starts. Returns the ending, if the game has one.
template <class Pairs, class Hand>
ALWAYS_INLINE std::optional<Ending> FastGame::play_step(Hand& a, Hand& b, Upset upset,
                                                        uint64_t& tricks) const {
  const size_t playable = std::min(std::min(a.left(), b.left()), lane_count);
  const Pairs pairs(a.next(), b.next());
  const uint32_t stops = pairs.ties() | 1U << playable;
  const size_t decided = common::lowest_bit(stops);
  const uint32_t lanes = (stops - 1) & ~stops;
  const auto [is_on, lowest, highest] = upset;
  const uint32_t upsets = is_on ? pairs.are(lowest, highest) | pairs.are(highest, lowest) : 0;
  const uint32_t won_by_a = (pairs.a_is_higher() ^ upsets) & lanes;
  const size_t wins_of_a = common::count_bits(won_by_a);
  a.take(pairs, winnings_[0][won_by_a], 2 * wins_of_a);
  b.take(pairs, winnings_[1][won_by_a ^ lanes], 2 * (decided - wins_of_a));
  a.drop(decided);
  b.drop(decided);
  tricks += decided;

  if (decided < playable) {
    ++tricks;
    size_t size = 1;
    do {
      size += rules_.face_down + 1;
      a.make_contiguous(size);
      b.make_contiguous(size);
      const size_t fewer = std::min(a.left(), b.left());
      if (fewer < size) return ending_of(a.left() == fewer, b.left() == fewer, true, rules_);
    } while (a.next()[size - 1] == b.next()[size - 1]);
    const int lead_of_a = a.next()[size - 1] - b.next()[size - 1];
    const bool a_wins = (lead_of_a > 0) != (is_on && std::abs(lead_of_a) == highest - lowest);
    take_war_winnings<Pairs>(a, b, size, a_wins);
  }
  a.refill();
  b.refill();
  if (std::min(a.left(), b.left()) > 0) return std::nullopt;
  return ending_of(a.left() == 0, b.left() == 0, false, rules_);
}

template <class Pairs, Refill How>
ALWAYS_INLINE Outcome FastGame::play_with(const Deal& deal, uint64_t most_tricks) {
  const size_t room_each = FastHand<How>::room_for(deal.cards().size());
  if (room_.size() < 2 * room_each) room_.resize(2 * room_each);
  const Rank middle_rank = deal.lowest() + 128;  // Cards are signed bytes, as vectors compare them.
  FastHand<How> a(deal.hand(0), middle_rank, room_.data(), room_each);
  FastHand<How> b(deal.hand(1), middle_rank, &room_[room_each], room_each);
  const Upset upset = {rules_.upset, static_cast<Card>(deal.lowest() - middle_rank),
                       static_cast<Card>(deal.highest() - middle_rank)};

  uint64_t tricks = 0;
  uint64_t next_save = std::min(first_save(deal.cards().size()), most_tricks + 1);
  while (tricks < next_save) {
    if (const std::optional<Ending> ending = play_step<Pairs>(a, b, upset, tricks)) return {*ending, tricks};
  }

  // Brent's test for a cycle: save the position whenever the tricks have doubled, and watch for it to come
  // back. The cards are compared only if a cheap sign agrees: A's shape and the two top cards.
  for (uint64_t saved_at = 0, saved_sign = 0;;) {
    const uint64_t sign =
        a.shape() << 16 | uint64_t{static_cast<uint8_t>(*a.next())} << 8 | static_cast<uint8_t>(*b.next());
    if (sign == saved_sign || tricks >= next_save) [[unlikely]] {
      position_.resize(deal.cards().size());
      Card* const cards_of_b = a.list(position_.data());
      b.list(cards_of_b);
      const std::pair cuts(static_cast<size_t>(cards_of_b - position_.data()), b.shape());
      if (sign == saved_sign && cuts == saved_cuts_ && position_ == saved_position_) {
        return {Ending::endless, saved_at, tricks - saved_at};
      }
      if (tricks > most_tricks) return {Ending::undecided, tricks};
      if (tricks >= next_save) {
        std::swap(position_, saved_position_);
        saved_cuts_ = cuts;
        saved_sign = sign;
        saved_at = tricks;
        next_save = std::min(2 * tricks, most_tricks + 1);
      }
    }
    if (const std::optional<Ending> ending = play_step<Pairs>(a, b, upset, tricks)) return {*ending, tricks};
  }
}

template <Refill How>
WITH_AVX2 Outcome FastGame::play_with_avx2(const Deal& deal, uint64_t most_tricks) {
  return play_with<Avx2Pairs, How>(deal, most_tricks);
}

std::optional<Outcome> FastGame::play(const Deal& deal, uint64_t most_tricks) {
  if (deal.highest() - deal.lowest() > UINT8_MAX) return std::nullopt;
  const bool stack = rules_.refill == Refill::stack;
  const Outcome outcome = avx2_ ? (stack ? play_with_avx2<Refill::stack>(deal, most_tricks)
                                         : play_with_avx2<Refill::queue>(deal, most_tricks))
                                : (stack ? play_with<PortablePairs, Refill::stack>(deal, most_tricks)
                                         : play_with<PortablePairs, Refill::queue>(deal, most_tricks));
  return outcome.tricks + outcome.period <= most_tricks ? std::optional(outcome) : std::nullopt;
}

}  // namespace drunkard
