// A player's two stacks as bytes. Both lie in the order of play, so a won stack grows towards lower
// addresses, and the end of a queue towards higher ones.
#pragma once

#include <cstring>

#include "drunkard/engine/deal.h"
#include "drunkard/engine/lanes.h"

namespace drunkard {

template <Refill How>
class FastHand {
 public:
  // Each stack has a base, with room for the whole deck and some slack on both sides.
  static constexpr size_t room_for(size_t cards) { return 4 * (cards + slack); }

  // Cards are kept as their distance from `middle_rank`.
  FastHand(std::span<const Rank> hand, Rank middle_rank, Card* room, size_t room_size)
      : draw_base_(room + room_size / 4),
        next_(is_stack ? draw_base_ - hand.size() : draw_base_),
        end_(next_ + hand.size()),
        won_base_(draw_base_ + room_size / 2),
        won_top_(won_base_) {
    assert(room_size >= room_for(hand.size()));
    Card* card = next_;
    for (const Rank rank : hand) *card++ = static_cast<Card>(rank - middle_rank);
  }

  const Card* next() const { return next_; }
  size_t left() const { return static_cast<size_t>(end_ - next_); }
  void drop(size_t count) { next_ += count; }

  // The size of the draw stack, which two hands must share to be the same position. For a queue it is the
  // size of the whole hand, since the cut between the two stacks makes no difference to the game.
  size_t shape() const { return is_stack ? left() : left() + static_cast<size_t>(won_top_ - won_base_); }

  // Writes the cards in the order in which they will be played, and returns their end.
  ALWAYS_INLINE Card* list(Card* cards) const {
    cards = std::copy(next_, end_, cards);
    return is_stack ? std::copy(won_top_, won_base_, cards) : std::copy(won_base_, won_top_, cards);
  }

  void refill() {
    if (next_ == end_) draw_from_won();
  }

  // Puts the next `count` cards in a row, if there are so many. It may turn the won stack into the draw
  // stack ahead of time, so it is only for cards that are about to be played.
  void make_contiguous(size_t count) {
    const size_t rest = left();
    if (rest >= count) return;
    const Card* const old_end = end_;
    draw_from_won();
    // A copy of a fixed size is one vector move.
    rest <= slack ? std::memcpy(next_ - slack, old_end - slack, slack)
                  : std::memcpy(next_ - rest, old_end - rest, rest);
    next_ -= rest;
  }

  void take(Card card) { *(is_stack ? --won_top_ : won_top_++) = card; }

  // Takes the first `count` cards of an arrangement, which for a stack is reversed.
  template <class Pairs>
  ALWAYS_INLINE void take(const Pairs& pairs, const Arrangement& arrangement, size_t count) {
    if constexpr (is_stack) {
      pairs.arrange(arrangement, won_top_ - slack, slack - count, slack);
      won_top_ -= count;
    } else {
      pairs.arrange(arrangement, won_top_, 0, count);
      won_top_ += count;
    }
  }

 private:
  static constexpr bool is_stack = How == Refill::stack;
  // Vectors read and write this far beyond the cards that they mean.
  static constexpr size_t slack = 2 * lane_count;

  void draw_from_won() {
    Card* const old_base = is_stack ? end_ : draw_base_;
    next_ = is_stack ? won_top_ : won_base_;
    end_ = is_stack ? won_base_ : won_top_;
    draw_base_ = won_base_;
    won_base_ = won_top_ = old_base;
  }

  Card* draw_base_;
  Card* next_;
  Card* end_;
  Card* won_base_;
  Card* won_top_;
};

}  // namespace drunkard
