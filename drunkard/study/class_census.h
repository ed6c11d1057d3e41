// A census that plays one deal for each class of deals that are the same game after the first pass.
//
// The first pass lays the two hands side by side, in columns. The won stacks remember each player's tricks,
// but not how the two players' tricks were interleaved. So the columns are listed as (winner's card, loser's
// card); of their n finished tricks the first k go to A and the rest to B; and that deal stands for C(n, k).
#pragma once

#include <functional>

#include "drunkard/study/study.h"

namespace drunkard {

// The classes fall into numbered lots by their first few columns. `next_lot` hands out rising numbers, and
// those lots are added to the tally. `checkpoint` is called often, and may throw.
void play_classes(const Study& study, const std::function<uint64_t()>& next_lot,
                  const std::function<void()>& checkpoint, Tally& tally);

}  // namespace drunkard
