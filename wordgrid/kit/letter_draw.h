// Draws capitals as often as a language uses them.
#pragma once

#include <algorithm>
#include <map>
#include <string>
#include <vector>

#include "common/random.h"

namespace wordgrid {

using Frequencies = std::map<char16_t, uint32_t>;

class LetterDraw {
 public:
  explicit LetterDraw(const Frequencies& frequencies) {
    assert(!frequencies.empty());
    for (const auto& [letter, frequency] : frequencies) {
      letters_ += letter;
      running_totals_.push_back(frequency + (running_totals_.empty() ? 0 : running_totals_.back()));
    }
  }

  const std::u16string& letters() const { return letters_; }

  char16_t operator()(common::Random& random) const {
    const auto drawn = std::ranges::upper_bound(running_totals_, random.below(running_totals_.back()));
    return letters_[static_cast<size_t>(drawn - running_totals_.begin())];
  }

 private:
  std::u16string letters_;
  std::vector<uint32_t> running_totals_;
};

}  // namespace wordgrid
