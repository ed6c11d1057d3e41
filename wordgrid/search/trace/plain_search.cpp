#include "wordgrid/search/trace/plain_search.h"

#include <climits>

#include "common/simd.h"

namespace wordgrid {
namespace {

// The directions in which a path can go on, and which of them to try first.
struct Ways {
  unsigned all = 0;
  size_t first = 0;
};

using Steps = std::array<Cell, directions>;

// Tests all neighbours at once, since a branch for each would be mispredicted.
template <class Fits>
ALWAYS_INLINE Ways ways_that(Fits fits, Cell from, const Steps& steps, const uint16_t* untried) {
  unsigned all = 0;
#pragma GCC unroll 8
  for (size_t i = 0; i < directions; ++i) {
    all |= (unsigned{fits(from + steps[i])} & unsigned{untried[from + steps[i]] == 0}) << i;
  }
  return {all, common::lowest_bit(all | 1U << directions)};
}

// Guides a search by the word's letters alone. `left` is how many of them are not on the path yet.
struct ByLetters {
  const Grid& grid;
  WordView word;

  bool fits(Cell cell, size_t left) const {
    const WordView letters = word.substr(word.size() - left);
    if (const auto lone = static_cast<uint8_t>(grid.lone_letters().text()[cell]); lone != no_letter) {
      return lone == letters[0];
    }
    if (grid.is_choice(cell)) return grid.may_choose(cell, letters[0]);
    return !grid.letters_at(cell).empty() && letters.starts_with(grid.letters_at(cell));
  }

  Ways ways(Cell from, size_t left, const Steps& steps, const uint16_t* untried) const {
    return ways_that([&](Cell cell) { return fits(cell, left); }, from, steps, untried);
  }
  // A cell joins the path (1) or leaves it (-1).
  void note(Cell /*cell*/, int /*change*/) {}
};

// Guides a search by letters up to the word's end, and then by the reach sets of the first `before` letters.
struct ByReach : ByLetters {
  const ReachSets& reach;
  size_t before;

  ALWAYS_INLINE Ways ways(Cell from, size_t left, const Steps& steps, const uint16_t* untried) const {
    if (left > before) return ByLetters::ways(from, left - before, steps, untried);
    return ways_that([&ends = reach.ends(left)](Cell cell) { return ends.contains(cell); }, from, steps,
                     untried);
  }
};

// The same where there are clusters. It enters no cell that needs more choices than are left, and tries first
// the one that needs the fewest.
struct ByFewestChoices : ByReach {
  const Clusters::Place* places;
  int* stocks;

  ALWAYS_INLINE Ways ways(Cell from, size_t left, const Steps& steps, const uint16_t* untried) const {
    if (left > before || places[from].zone == Clusters::no_zone) {
      return ByReach::ways(from, left, steps, untried);
    }
    const uint8_t* const fewest = reach.fewest_choices(left);
    const int stock = stocks[places[from].zone];
    unsigned all = 0;
    unsigned best = UINT_MAX;
#pragma GCC unroll 8
    for (unsigned i = 0; i < directions; ++i) {
      // A cell on the path has a high bit in `untried`, and so seems to need more than any stock.
      const unsigned needed = fewest[from + steps[i]] | untried[from + steps[i]];
      all |= unsigned{static_cast<int>(needed) <= stock} << i;
      best = std::min(best, needed * unsigned{directions} + i);
    }
    return {all, best % directions};
  }

  void note(Cell cell, int change) const { stocks[places[cell].zone] -= change * places[cell].cost; }
};

}  // namespace

// With `left_at_turn` letters left, the path goes on from its start instead of its end.
template <class Guide>
Verdict PlainSearch::search_from(Cell start, size_t left, size_t left_at_turn, Guide guide,
                                 const Budget& budget, Path& path) {
  if (cells_.size() < left) cells_.resize(left);
  // Copies, which no store in the loop can change.
  uint16_t* const untried = untried_.data();
  Cell* const cells = cells_.data();
  const Steps steps = grid_.steps();
  const auto letters_in = [this, has_long_tiles = has_long_tiles_](Cell cell) {
    return has_long_tiles ? grid_.letters_at(cell).size() : 1;
  };
  size_t length = 0;
  for (Cell cell = start; !budget.is_spent();) {
    budget.spend(1);
    cells[length++] = cell;
    guide.note(cell, 1);
    left -= letters_in(cell);
    if (left == 0) break;
    untried[cell] = on_path;
    Ways ways = guide.ways(left == left_at_turn ? start : cell, left, steps, untried);
    while (ways.all == 0) {
      untried[cell] = 0;
      guide.note(cell, -1);
      left += letters_in(cell);
      if (--length == 0) return Verdict::absent;
      cell = cells[length - 1];
      ways = {untried[cell] - on_path, common::lowest_bit(untried[cell])};
    }
    untried[cell] = static_cast<uint16_t>(on_path + ways.all - (1U << ways.first));
    cell = (left == left_at_turn ? start : cell) + steps[ways.first];
  }
  for (size_t i = 0; i < length; ++i) {
    untried[cells[i]] = 0;
    guide.note(cells[i], -1);
  }
  if (left > 0) return Verdict::undecided;
  path.assign(cells, cells + length);
  return Verdict::found;
}

bool PlainSearch::mend(WordView word, const Budget& budget, Path& path) {
  const ByLetters guide = {grid_, word};
  size_t kept = 0;
  size_t left = word.size();
  for (; kept < path.size() && left > 0 && guide.fits(path[kept], left); ++kept) {
    left -= grid_.letters_at(path[kept]).size();
  }
  if (kept == 0) return false;
  if (left > 0) {
    const Cell start = path[--kept];
    for (size_t i = 0; i < kept; ++i) untried_[path[i]] = on_path;
    const Verdict verdict =
        search_from(start, left + grid_.letters_at(start).size(), 0, guide, budget.share(left + 2), rest_);
    for (size_t i = 0; i < kept; ++i) untried_[path[i]] = 0;
    if (verdict != Verdict::found) return false;
  }
  path.resize(kept);
  if (left > 0) path.insert(path.end(), rest_.begin(), rest_.end());
  return true;
}

Verdict PlainSearch::forwards(WordView word, const Budget& budget, Path& path) {
  const ByLetters guide = {grid_, word};
  Verdict verdict = Verdict::absent;
  for (Cell cell = 0; cell < grid_.cells_end() && verdict == Verdict::absent; ++cell) {
    budget.spend(cell % 8 == 0);  // Passing a cell costs an eighth of entering one.
    if (budget.is_spent()) return Verdict::undecided;
    if (guide.fits(cell, word.size())) verdict = search_from(cell, word.size(), 0, guide, budget, path);
  }
  return verdict;
}

// Looks for a path on which the anchor ends the prefix of this length: the rest of the word first, and then
// that prefix backwards.
Verdict PlainSearch::search_around(Cell anchor, size_t length, WordView word, const ReachSets& reach,
                                   const Budget& budget, Path& path) {
  const size_t before = length - grid_.letters_at(anchor).size();
  const ByReach by_reach = {{grid_, word}, reach, before};
  const ByFewestChoices by_choices = {by_reach, reach.clusters().places(), stocks_.data()};
  const Verdict verdict = reach.clusters().empty()
                              ? search_from(anchor, word.size(), before, by_reach, budget, path)
                              : search_from(anchor, word.size(), before, by_choices, budget, path);
  if (verdict != Verdict::found) return verdict;
  auto turn = path.begin();
  for (size_t spelled = before; spelled < word.size(); ++turn) spelled += grid_.letters_at(*turn).size();
  std::reverse(turn, path.end());
  std::rotate(path.begin(), turn, path.end());
  return verdict;
}

// The ends near clusters come last, in the order of the choices that they need.
Verdict PlainSearch::search_from_ends(size_t length, WordView word, const ReachSets& reach, Budget& budget,
                                      Path& path) {
  Verdict verdict = Verdict::absent;
  const auto decides = [&](Cell anchor) {
    verdict = search_around(anchor, length, word, reach, budget, path);
    budget.extend(tuning::steps_for_a_start);
    return verdict != Verdict::absent;
  };
  reach.ends(length).visit_until([&](Cell cell) {
    if (cell >= period_.cells_end(word.size())) return true;
    return !reach.clusters().cells().contains(cell) &&
           cell % grid_.stride() <= period_.columns(word.size()) && decides(cell);
  });
  for (anchors_ = reach.ends_near_clusters(length); verdict == Verdict::absent && !anchors_.empty();
       anchors_.pop_back()) {
    std::swap(anchors_.back(),
              *std::ranges::min_element(
                  anchors_, {}, [fewest = reach.fewest_choices(length)](Cell cell) { return fewest[cell]; }));
    decides(anchors_.back());
  }
  return verdict;
}

Verdict PlainSearch::through_reach(WordView word, const ReachSets& reach, Budget budget, Path& path) {
  const size_t last = std::min(word.size(), tuning::longest_reach);
  // A tile may lie across the last letter that the sets have. The cell before it then ends a shorter prefix.
  const size_t lengths = last < word.size() ? reach.letters().longest_cell : 1;
  assert(lengths <= last);
  Verdict verdict = Verdict::absent;
  for (size_t length = last; length > last - lengths && verdict == Verdict::absent; --length) {
    verdict = search_from_ends(length, word, reach, budget, path);
  }
  return verdict;
}

}  // namespace wordgrid
