#include "wordgrid/kit/solution.h"

namespace wordgrid {

Solution::Solution(const Grid& grid, const Dictionary& dictionary, const Rules& rules)
    : grid_(grid), scoring_(rules.scoring) {
  const auto found = [this, word = Word()](const Find& find) mutable {
    if (grid_.alphabet().spell(find.spelling, word)) add(word, find.spelling, *find.path);
  };
  const auto tick = [this](const SearchStatus& status) {
    undecided_ = status.undecided;
    limit_.check();
  };
  solver_ = std::make_unique<Solver>(grid, SolverSettings{rules.min_length, true}, found, tick);
  solver_->search(dictionary.lines());
}

void Solution::decide_hard_words(std::optional<double> seconds) {
  assert(solver_);
  limit_ = TimeLimit(seconds);
  try {
    solver_->finish();
    undecided_ = 0;
  } catch (const TimeLimit::Reached&) {
    // The last tick has counted the words that are left.
  }
  solver_.reset();
}

std::string_view Solution::spelling_of(const Word& word) const {
  const std::optional<size_t> number = words_.find(word);
  return number ? std::string_view(&spellings_[starts_[*number]], starts_[*number + 1] - starts_[*number])
                : "";
}

void Solution::add(const Word& word, std::string_view spelling, const Path& path) {
  if (!is_path_of(grid_, path, word)) {
    throw common::Failure(common::exit_bad_output, "internal error: a wrong path for ",
                          common::excerpt(spelling));
  }
  if (words_.add(word) + 1 < starts_.size()) return;
  starts_.push_back(spellings_.append(spelling).size());
  score_ += points(scoring_, word.size());
}

}  // namespace wordgrid
