#include "wordgrid/search/trace/hard/path_search.h"

#include <algorithm>

namespace wordgrid {

void PathSearch::prepare(const Candidates& candidates) {
  candidates_ = &candidates;
  word_ = candidates.word();
  const size_t length = word_.size();
  fewest_before_.assign(length + 1, SIZE_MAX);
  fewest_from_.assign(length + 1, SIZE_MAX);
  for (size_t i = 0, j = length - 1; i < length; ++i, --j) {
    fewest_before_[i + 1] = std::min(fewest_before_[i], candidates.count_at(i));
    fewest_from_[j] = std::min(fewest_from_[j + 1], candidates.count_at(j));
  }
  check_cost_ = tuning::first_look_ahead_cost(length);
}

Verdict PathSearch::run(Cell anchor, size_t position, size_t variation, const Budget& budget) {
  variation_ = variation;
  const WordView letters = grid_.letters_at(anchor);
  for (size_t offset = 0; offset < letters.size() && offset <= position; ++offset) {
    const size_t begin = position - offset;
    if (letters.size() > 1 && !word_.substr(begin).starts_with(letters)) continue;
    while (!frames_.empty()) pop();
    push({begin, begin + letters.size(), anchor, anchor}, anchor, budget.clock());
    if (const Verdict verdict = explore(budget); verdict != Verdict::absent) return verdict;
  }
  return Verdict::absent;
}

Path PathSearch::path() const {
  assert(!frames_.empty() && frames_.back().partial.end - frames_.back().partial.begin == word_.size());
  Path cells;
  for (size_t i = frames_.size() - 1; i > 0; --i) {
    if (!frames_[i - 1].forward) cells.push_back(frames_[i].cell);
  }
  for (size_t i = 0; i < frames_.size(); ++i) {
    if (i == 0 || frames_[i - 1].forward) cells.push_back(frames_[i].cell);
  }
  return cells;
}

// Heads for the rarest position left, where a wrong path fails soonest; failing that, for the nearer end.
bool PathSearch::grows_forward(const PartialPath& partial) const {
  return std::pair(fewest_from_[partial.end], word_.size() - partial.end) <=
         std::pair(fewest_before_[partial.begin], partial.begin);
}

bool PathSearch::fits(const PartialPath& partial, bool forward, Cell cell) const {
  if (!candidates_->at(forward ? partial.end : partial.begin - 1).contains(cell) || used_[cell] != 0) {
    return false;
  }
  const WordView letters = grid_.letters_at(cell);
  if (letters.size() == 1) return true;
  return forward ? word_.substr(partial.end).starts_with(letters)
                 : word_.substr(0, partial.begin).ends_with(letters);
}

PartialPath PathSearch::grown(PartialPath partial, bool forward, Cell cell) const {
  const size_t size = grid_.letters_at(cell).size();
  if (forward) return {partial.begin, partial.end + size, partial.front, cell};
  return {partial.begin - size, partial.end, cell, partial.back};
}

size_t PathSearch::count_moves(const PartialPath& partial, bool forward) const {
  if (forward ? partial.end == word_.size() : partial.begin == 0) return 0;
  const Cell end = forward ? partial.back : partial.front;
  return static_cast<size_t>(
      std::ranges::count_if(grid_.steps(), [&](Cell step) { return fits(partial, forward, end + step); }));
}

void PathSearch::push(const PartialPath& partial, Cell cell, uint64_t now) {
  used_[cell] = 1;
  Frame& frame = frames_.emplace_back(Frame{partial, cell, grows_forward(partial), {}, 0, now, false});
  if (partial.end - partial.begin == word_.size()) return;
  // An odd stride visits all eight directions, in an order that depends on the variation.
  for (size_t i = 0; i < directions; ++i) {
    const Cell step = grid_.steps()[(i * (2 * variation_ + 1) + variation_ / 4) % directions];
    const Cell next = (frame.forward ? partial.back : partial.front) + step;
    if (fits(partial, frame.forward, next)) frame.moves[frame.move_count++] = next;
  }
  if (frame.move_count < 2) return;

  // Warnsdorff's rule: the cell with the fewest ways on is tried first, since it is the likeliest to be cut
  // off.
  std::array<size_t, directions> ways{};
  for (size_t i = 0; i < frame.move_count; ++i) {
    ways[i] = count_moves(grown(partial, frame.forward, frame.moves[i]), frame.forward);
    for (size_t j = i; j > 0 && ways[j - 1] < ways[j]; --j) {
      std::swap(ways[j - 1], ways[j]);
      std::swap(frame.moves[j - 1], frame.moves[j]);
    }
  }
}

void PathSearch::pop() {
  used_[frames_.back().cell] = 0;
  frames_.pop_back();
}

// Returns false if the frame's path cannot be finished. That is costly to find out, so it is tried once for a
// frame, and only when the search below that frame has cost as much.
bool PathSearch::look_ahead(Frame& frame, const Budget& budget) {
  const uint64_t start = budget.clock();
  if (frame.checked || start - frame.pushed_at < check_cost_) return true;
  std::vector<Cell> used(frames_.size());
  std::ranges::transform(frames_, used.begin(), &Frame::cell);
  const bool can_finish = candidates_->can_finish(frame.partial, used, budget);
  check_cost_ = budget.clock() - start;
  frame.checked = true;
  return can_finish;
}

Verdict PathSearch::explore(const Budget& budget) {
  while (!frames_.empty()) {
    Frame& frame = frames_.back();
    if (frame.partial.end - frame.partial.begin == word_.size()) return Verdict::found;
    if (budget.is_spent()) return Verdict::undecided;
    budget.spend(1 + frame.move_count);
    if (frame.move_count == 0 || !look_ahead(frame, budget)) {
      pop();
    } else {
      const Cell cell = frame.moves[--frame.move_count];
      push(grown(frame.partial, frame.forward, cell), cell, budget.clock());
    }
  }
  return Verdict::absent;
}

}  // namespace wordgrid
