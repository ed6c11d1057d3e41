// The points on which textbooks and judges differ. The defaults are our reading of the textbook.
#pragma once

#include <cstddef>
#include <cstdint>

namespace drunkard {

// Where winnings go: on a won stack that later becomes the draw stack as it lies, or under the hand.
enum class Refill { stack, queue };
// Whose pile on the table is taken first.
enum class First { loser, winner, a };
// The order in which a pile's cards are taken.
enum class PileOrder { reversed, played };
// What running out of cards within a war means.
enum class Shortage { lose, draw };

struct Rules {
  Refill refill = Refill::stack;
  First first = First::loser;
  PileOrder pile = PileOrder::reversed;
  size_t face_down = 1;
  Shortage shortage = Shortage::lose;
  // The deal's lowest rank beats its highest.
  bool upset = false;

  bool operator==(const Rules&) const = default;

  // For two different ranks, in a deal whose highest and lowest are `span` apart.
  constexpr bool beats(uint64_t one, uint64_t other, uint64_t span) const {
    return (one > other) != (upset && (one > other ? one - other : other - one) == span);
  }

  // Which card of a pile, in the order laid, is taken at each turn.
  constexpr size_t place_taken(size_t turn, size_t size) const {
    return pile == PileOrder::played ? turn : size - 1 - turn;
  }

  // Players are numbered: A is 0 and B is 1.
  constexpr size_t first_pile(size_t winner) const {
    return first == First::a ? 0 : first == First::winner ? winner : 1 - winner;
  }
};

}  // namespace drunkard
