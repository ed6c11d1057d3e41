// Searches for a board whose value, such as its score, lies in a range. It uses simulated annealing: a small
// change is kept if it comes nearer, and also if it loses less than a random allowance, which shrinks as a
// round goes on.
#pragma once

#include <functional>

#include "wordgrid/kit/planting.h"
#include "wordgrid/puzzle/random_letters.h"

namespace wordgrid {

// Both ends count.
struct ValueRange {
  uint64_t least;
  uint64_t most;

  uint64_t distance_to(uint64_t value) const {
    return value < least ? least - value : value - std::min(value, most);
  }
};

// No board is worth so much, so the higher its value, the better.
inline constexpr ValueRange highest_value = {INT64_MAX, INT64_MAX};

// All its arithmetic is in whole numbers, so that a seed gives the same board everywhere.
class Annealing {
 public:
  using ValueOf = std::function<uint64_t(const std::u16string& letters)>;
  // Gives the board that a later round starts from.
  using FreshStart = std::function<Sketch()>;

  Annealing(const Shape& shape, const LetterDraw& draw, ValueRange goal, common::Random& random)
      : shape_(shape), draw_(draw), goal_(goal), random_(random) {}

  // Ends early at a board in the range. The planted words stay. If `value_of` throws, the best so far can
  // still be read.
  void run(Sketch start, uint64_t steps, ValueOf value_of, const FreshStart& fresh_start);

  const std::u16string& best_letters() const { return best_letters_; }
  // Empty until a board has been solved.
  std::optional<uint64_t> best_value() const { return best_value_; }
  bool is_at_goal() const { return best_value_ && goal_.distance_to(*best_value_) == 0; }
  uint64_t steps_done() const { return steps_done_; }

 private:
  void run_round(Sketch board, uint64_t steps);
  bool change(Sketch& board);
  uint64_t allowance(uint64_t value, uint64_t step, uint64_t steps);
  uint64_t evaluate(const Sketch& board);

  const Shape& shape_;
  const LetterDraw& draw_;
  ValueRange goal_;
  ValueOf value_of_;
  common::Random& random_;
  std::u16string best_letters_;
  std::optional<uint64_t> best_value_;
  uint64_t steps_done_ = 0;
};

}  // namespace wordgrid
