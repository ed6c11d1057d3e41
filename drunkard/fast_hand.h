// A player's two stacks as bytes, both in the order of play: so a won stack grows down in memory, and a queue
// up.
#pragma once

#include <cstring>
#include <span>

#include "drunkard/deal.h"
#include "drunkard/lanes.h"

namespace drunkard {

template <Refill How>
class FastHand {
 public:
  // Each stack has a base, with room for the whole deck and some slack on both sides.
  static constexpr size_t room_for(size_t cards) { return 4 * (cards + slack); }

  // Cards are kept as their distance from `zero`.
  FastHand(std::span<const Rank> hand, Rank zero, std::span<Card> room)
      : draw_base_(&room[room.size() / 4]),
        next_(is_stack ? draw_base_ - hand.size() : draw_base_),
        end_(next_ + hand.size()),
        won_base_(draw_base_ + room.size() / 2),
        won_tip_(won_base_) {
    Card* card = next_;
    for (const Rank rank : hand) *card++ = static_cast<Card>(rank - zero);
  }

  const Card* next() const { return next_; }
  size_t left() const { return static_cast<size_t>(end_ - next_); }
  void drop(size_t count) { next_ += count; }

  void refill() {
    if (next_ == end_) draw_from_won();
  }

  // Puts the next `count` cards in a row, if there are so many. Requires that all of them are about to be
  // played, for it may turn the won stack into the draw stack ahead of time.
  void line_up(size_t count) {
    const size_t rest = left();
    if (rest >= count) return;
    const Card* const old_end = end_;
    draw_from_won();
    rest <= slack ? std::memcpy(next_ - slack, old_end - slack, slack)
                  : std::memcpy(next_ - rest, old_end - rest, rest);
    next_ -= rest;
  }

  void take(Card card) { *(is_stack ? --won_tip_ : won_tip_++) = card; }

  // Takes the first `count` cards of an arrangement, which for a stack is reversed.
  template <class Pairs>
  INTO_CALLER void take(const Pairs& pairs, const Arrangement& arrangement, size_t count) {
    if constexpr (is_stack) {
      pairs.arrange(arrangement, won_tip_ - slack, slack - count, slack);
      won_tip_ -= count;
    } else {
      pairs.arrange(arrangement, won_tip_, 0, count);
      won_tip_ += count;
    }
  }

 private:
  static constexpr bool is_stack = How == Refill::stack;
  // Vectors read and write this far beyond the cards that they mean.
  static constexpr size_t slack = 2 * lane_count;

  void draw_from_won() {
    Card* const old_base = is_stack ? end_ : draw_base_;
    next_ = is_stack ? won_tip_ : won_base_;
    end_ = is_stack ? won_base_ : won_tip_;
    draw_base_ = won_base_;
    won_base_ = won_tip_ = old_base;
  }

  Card* draw_base_;
  Card* next_;
  Card* end_;
  Card* won_base_;
  Card* won_tip_;
};

}  // namespace drunkard
