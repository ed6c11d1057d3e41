#include "drunkard/engine/engine.h"

#include "drunkard/engine/game.h"

namespace drunkard {

Outcome play_plainly(const Deal& deal, const Rules& rules, uint64_t max_tricks, const Tick& tick) {
  constexpr uint64_t tricks_between_ticks = 1 << 18;  // A few milliseconds.
  const Outcome undecided = {Ending::undecided, max_tricks};
  uint64_t played = 0;
  const auto step = [&](Game& game) {
    if (++played % tricks_between_ticks == 0 && tick) tick(played);
    return game.play_trick();
  };

  // Brent's method: compare with a position saved at each power of two. The position at the limit is saved
  // last. A game that has repeated by then comes back to that position within as many tricks again.
  Game game(deal, rules);
  Game saved = game;
  uint64_t period = 0;
  for (uint64_t tricks = 1;; ++tricks) {
    if (const std::optional<Ending> ending = step(game)) {
      return tricks <= max_tricks ? Outcome{*ending, tricks} : undecided;
    }
    ++period;
    if (game.has_position_of(saved)) break;
    if (tricks > max_tricks && period == max_tricks) return undecided;
    if (tricks == max_tricks || (tricks < max_tricks && (tricks & (tricks - 1)) == 0)) {
      saved = game;
      period = 0;
    }
  }

  // Two games a period apart first meet where the cycle starts.
  Game ahead(deal, rules);
  Game behind = ahead;
  for (uint64_t i = 0; i < period; ++i) step(ahead);
  for (uint64_t start = 0; start + period <= max_tricks; ++start, step(ahead), step(behind)) {
    if (ahead.has_position_of(behind)) return {Ending::endless, start, period};
  }
  return undecided;
}

std::optional<Outcome> Engine::play_fast(const Deal& deal) {
  // The fast game gives no ticks, so it stops after a fraction of a second.
  return fast_game_.play(deal, std::min(uint64_t{1} << 25, max_tricks_));
}

Outcome Engine::play(const Deal& deal) {
  const std::optional<Outcome> outcome = play_fast(deal);
  return outcome && outcome->ending != Ending::endless ? *outcome
                                                       : play_plainly(deal, rules_, max_tricks_, tick_);
}

Outcome Engine::play_for_ending(const Deal& deal) {
  const std::optional<Outcome> outcome = play_fast(deal);
  return outcome ? *outcome : play_plainly(deal, rules_, max_tricks_, tick_);
}

}  // namespace drunkard
