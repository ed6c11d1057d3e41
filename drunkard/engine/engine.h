// Decides deals exactly: who wins, or where the cycle starts and how long it is.
#pragma once

#include <functional>

#include "drunkard/engine/deal.h"
#include "drunkard/engine/fast_game.h"

namespace drunkard {

inline constexpr uint64_t default_max_tricks = 1'000'000'000;

// Told now and then how many tricks a long game has taken so far. May throw to abandon it.
using Tick = std::function<void(uint64_t tricks)>;

// Card by card, in memory that depends on the deal alone. The outcome is undecided exactly if the game
// neither ends nor returns to an earlier position within `max_tricks`.
Outcome play_plainly(const Deal& deal, const Rules& rules, uint64_t max_tricks, const Tick& tick = {});

// Gives the same outcomes as `play_plainly`, and ordinary ones much sooner.
class Engine {
 public:
  Engine(const Rules& rules, uint64_t max_tricks, common::Simd simd, Tick tick = {})
      : rules_(rules), max_tricks_(max_tricks), tick_(std::move(tick)), fast_game_(rules, simd) {}

  Outcome play(const Deal& deal);
  // The same, but sooner for an endless game, whose tricks and period may then be too high.
  Outcome play_for_ending(const Deal& deal);

 private:
  std::optional<Outcome> play_fast(const Deal& deal);

  Rules rules_;
  uint64_t max_tricks_;
  Tick tick_;
  FastGame fast_game_;
};

}  // namespace drunkard
