// Plays up to eight tricks in one step. The next eight cards of both players are compared at once, and all
// the tricks before the first tie are settled together:
//
//   A's next cards   9 6 K 8 ...
//   B's next cards   7 J Q 8 ...
//   The winner       A B A tie
//
// Here A has won the first and the third trick. A table, looked up by that pattern, has the byte shuffle that
// moves those four cards to A's won stack in the right order. B's cards move in the same way. Then the war
// that the two eights start is played on its own.
//
// A step takes some dozens of instructions, and has no branch on who wins a trick. The game notices that a
// position has come back, but not where the cycle starts; game.h finds that.
#pragma once

#include <array>
#include <optional>
#include <vector>

#include "drunkard/engine/deal.h"
#include "drunkard/engine/lanes.h"

namespace drunkard {

class FastGame {
 public:
  FastGame(const Rules& rules, common::Simd simd);

  // Empty if the game neither ends nor is seen to repeat within `most_tricks`, or if its ranks do not fit a
  // byte. For an endless game the tricks and the period may be too high.
  std::optional<Outcome> play(const Deal& deal, uint64_t most_tricks);

 private:
  // Whether the deal's lowest card beats its highest.
  struct Upset {
    bool is_on;
    Card lowest;
    Card highest;
  };

  template <class Pairs, class Hand>
  std::optional<Ending> play_step(Hand& a, Hand& b, Upset upset, uint64_t& tricks) const;
  template <class Pairs, class Hand>
  void take_war_winnings(Hand& a, Hand& b, size_t size, bool a_wins) const;
  template <class Pairs, Refill How>
  Outcome play_with(const Deal& deal, uint64_t most_tricks);
  template <Refill How>
  WITH_AVX2 Outcome play_with_avx2(const Deal& deal, uint64_t most_tricks);

  Rules rules_;
  bool avx2_;
  // By player, and by the pairs that the player has won.
  alignas(sizeof(Arrangement)) std::array<std::array<Arrangement, 1 << lane_count>, 2> winnings_{};
  // By player, and by the size of each pile in a war that the player has won.
  std::array<std::array<Arrangement, lane_count + 1>, 2> war_winnings_{};
  // The four stacks.
  std::vector<Card> room_;
  // A's cards and then B's.
  std::vector<Card> position_;
  std::vector<Card> saved_position_;
  // How many of those are A's, and B's shape.
  std::pair<size_t, size_t> saved_cuts_;
};

}  // namespace drunkard
