#include "wordgrid/kit/annealing.h"

#include <bit>
#include <utility>

namespace wordgrid {
namespace {

// Many short rounds find better boards than one long one. These figures did best on 4×4 and 5×5 in English.
constexpr uint64_t round_steps_per_cell = 600;
constexpr uint64_t first_percent = 35;
constexpr uint64_t last_percent = 10;

bool is_planted(const Sketch& board, size_t cell) {
  return std::ranges::any_of(board.paths,
                             [cell](const auto& path) { return std::ranges::count(path, cell) > 0; });
}

// Planted words move with their letters. Returns false if that breaks one.
bool swap_cells(const Shape& shape, Sketch& board, size_t one, size_t other) {
  std::swap(board.letters[one], board.letters[other]);
  for (std::vector<size_t>& path : board.paths) {
    for (size_t& cell : path) {
      if (cell == one || cell == other) cell = one + other - cell;
    }
    const auto is_gap = [&](size_t from, size_t to) { return !shape.touch(from, to); };
    if (std::ranges::adjacent_find(path, is_gap) != path.end()) return false;
  }
  return true;
}

}  // namespace

void Annealing::run(Sketch start, uint64_t steps, ValueOf value_of, const FreshStart& fresh_start) {
  assert(start.letters.size() == shape_.area() && steps_done_ == 0);
  value_of_ = std::move(value_of);
  best_letters_ = start.letters;
  const uint64_t rounds = std::max<uint64_t>(steps / (round_steps_per_cell * shape_.area()), 1);
  run_round(std::move(start), steps / rounds);
  for (uint64_t left = rounds - 1; left > 0 && !is_at_goal(); --left) {
    run_round(fresh_start(), (steps - steps_done_) / left);
  }
}

void Annealing::run_round(Sketch board, uint64_t steps) {
  uint64_t value = evaluate(board);
  Sketch changed;
  for (uint64_t step = 0; step < steps && !is_at_goal(); ++step, ++steps_done_) {
    changed = board;
    if (!change(changed)) continue;
    const uint64_t new_value = evaluate(changed);
    if (goal_.distance_to(new_value) > goal_.distance_to(value) + allowance(value, step, steps)) continue;
    value = new_value;
    std::swap(board, changed);
  }
}

// Gives a cell a new letter, or swaps two. Returns false if that is no change, or harms a planted word.
bool Annealing::change(Sketch& board) {
  const auto area = static_cast<uint32_t>(shape_.area());
  const size_t cell = random_.below(area);
  if (random_.below(2) == 0 || is_planted(board, cell)) {
    const size_t other = random_.below(area);
    return board.letters[cell] != board.letters[other] && swap_cells(shape_, board, cell, other);
  }
  const char16_t letter = draw_(random_);
  return std::exchange(board.letters[cell], letter) != letter;
}

// One cell is worth about value / area. The allowance is a share of that, which falls during the round, times
// a random number that is at least n with probability 2^-n.
uint64_t Annealing::allowance(uint64_t value, uint64_t step, uint64_t steps) {
  const uint64_t percent = first_percent - (first_percent - last_percent) * step / steps;
  const uint64_t bits = random_.next();
  const uint64_t sixteenths = 16 * static_cast<uint64_t>(std::countl_zero(bits)) + bits % 16;
  return value * percent * sixteenths / (shape_.area() * 100 * 16);
}

uint64_t Annealing::evaluate(const Sketch& board) {
  const uint64_t value = value_of_(board.letters);
  if (!best_value_ || goal_.distance_to(value) < goal_.distance_to(*best_value_)) {
    best_value_ = value;
    best_letters_ = board.letters;
  }
  return value;
}

}  // namespace wordgrid
