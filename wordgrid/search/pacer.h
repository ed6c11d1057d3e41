// Work is counted in steps of some nanoseconds each, so that the engine never has to read a clock.
#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <utility>

#include "wordgrid/search/tuning.h"

namespace wordgrid {

// Hands control to the caller every so many steps. The caller may throw to end the search.
class Pacer {
 public:
  explicit Pacer(std::function<void()> tick = [] {}) : tick_(std::move(tick)) {}

  void spend(uint64_t steps) {
    steps_ += steps;
    if (steps_ < next_tick_) return;
    next_tick_ = steps_ + tuning::steps_between_ticks;
    tick_();
  }

  uint64_t steps() const { return steps_; }

 private:
  std::function<void()> tick_;
  uint64_t steps_ = 0;
  uint64_t next_tick_ = tuning::steps_between_ticks;
};

// What a search for one word has come to within its budget.
enum class Verdict : uint8_t { found, absent, undecided };

// A number of steps that a piece of work may take from now on.
class Budget {
 public:
  Budget(Pacer& pacer, uint64_t steps) : pacer_(pacer), end_(pacer.steps() + steps) {}

  // At most `steps` of what is left.
  Budget share(uint64_t steps) const { return {pacer_, is_spent() ? 0 : std::min(steps, end_ - clock())}; }

  void extend(uint64_t steps) { end_ += steps; }
  void spend(uint64_t steps) const { pacer_.spend(steps); }
  bool is_spent() const { return clock() >= end_; }
  uint64_t clock() const { return pacer_.steps(); }

 private:
  Pacer& pacer_;
  uint64_t end_;
};

// For searches that the first budget was too small for. Calls `round` with ever larger budgets, until it
// returns true. Each round starts afresh, but the budgets grow so fast that the last round costs the most.
template <class Round>
void with_growing_budgets(Round round) {
  uint64_t steps = tuning::first_budget * tuning::budget_growth;
  while (!round(steps)) steps *= tuning::budget_growth;
}

}  // namespace wordgrid
