// A census that plays one deal for each class of deals. The deals of a class are the same game once both
// players have played the cards that they were dealt.
//
// Lay the two hands side by side, so that each column is a pair of cards that meet. These two deals differ
// only in whether A or B wins first:
//
//   A   9 6        A   6 9        Either way, A's won stack gets the 9 and the 7,
//   B   7 J        B   J 7        and B's gets the J and the 6.
//
// So the census lists sequences of tricks, each as the winner's card and the loser's. Of a sequence's n
// finished tricks it gives the first k to A and the rest to B, for each k. That one deal stands for all C(n,
// k) ways to interleave the two players' tricks, so n + 1 games are played in place of 2^n.
#pragma once

#include <functional>

#include "drunkard/study/study.h"

namespace drunkard {

// The classes fall into numbered lots by their first few columns. `next_lot` hands out rising numbers, and
// those lots are added to the tally. `checkpoint` is called often, and may throw.
void play_classes(const Study& study, const std::function<uint64_t()>& next_lot,
                  const std::function<void()>& checkpoint, Tally& tally);

}  // namespace drunkard
