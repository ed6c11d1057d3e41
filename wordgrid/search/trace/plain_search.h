// The plain depth-first search for one word, with a budget. Its stack is on the heap, for long words.
#pragma once

#include "wordgrid/search/reach/reach_sets.h"

namespace wordgrid {

enum class Verdict : uint8_t { found, absent, undecided };

class PlainSearch {
 public:
  explicit PlainSearch(const Grid& grid) : grid_(grid) {}

  // From the first letter, with cells and neighbours in reading order.
  Verdict forwards(WordView word, const Budget& budget, Path& path) {
    const auto fits = [&](Cell cell, size_t left) {
      const WordView letters = grid_.letters_at(cell);
      return !letters.empty() && word.substr(word.size() - left, letters.size()) == letters;
    };
    Verdict verdict = Verdict::absent;
    for (Cell cell = 0; cell < grid_.cells_end() && verdict == Verdict::absent; ++cell) {
      budget.spend(cell % 8 == 0);  // Passing a cell costs an eighth of entering one.
      verdict = budget.is_spent() ? Verdict::undecided : search_from(cell, word.size(), fits, budget, path);
    }
    return verdict;
  }

  // From the last letter, through the word's reach sets. There every cell has a walk behind it, so the search
  // turns back only where it meets itself.
  Verdict backwards(WordView word, const ReachSets& reach, const Budget& budget, Path& path) {
    const auto fits = [&](Cell cell, size_t left) { return reach.ends(left).contains(cell); };
    Verdict verdict = Verdict::absent;
    reach.ends(word.size()).visit_until([&](Cell cell) {
      verdict = search_from(cell, word.size(), fits, budget, path);
      return verdict != Verdict::absent;
    });
    std::reverse(path.begin(), path.end());
    return verdict;
  }

 private:
  // `fits(cell, left)` says whether the cell can come next, with so many letters left.
  template <class Fits>
  Verdict search_from(Cell start, size_t left, Fits fits, const Budget& budget, Path& path) {
    used_.resize(grid_.cells_end());
    path.clear();
    const auto enter = [&](Cell cell) {
      if (!fits(cell, left) || used_[cell] != 0) return;
      used_[cell] = 1;
      path.push_back(cell);
      left -= grid_.letters_at(cell).size();
      budget.spend(1);
    };
    for (enter(start); !path.empty() && left > 0 && !budget.is_spent();) {
      const Cell end = path.back();
      if (used_[end] <= directions) {
        enter(end + grid_.steps()[used_[end]++ - 1U]);
      } else {
        used_[end] = 0;
        path.pop_back();
        left += grid_.letters_at(end).size();
      }
    }
    for (const Cell cell : path) used_[cell] = 0;
    if (path.empty()) return Verdict::absent;
    return left == 0 ? Verdict::found : Verdict::undecided;
  }

  const Grid& grid_;
  // For a cell on the path, 1 more than the directions tried from it.
  std::vector<uint8_t> used_;
};

}  // namespace wordgrid
