// Draws capitals as often as a language uses them, and writes them out as a board.
#pragma once

#include <algorithm>
#include <string>
#include <vector>

#include "common/messages.h"
#include "common/random.h"
#include "common/text/lines.h"
#include "wordgrid/puzzle/letters.h"

namespace wordgrid {

// By capital, up to the last that occurs.
using Frequencies = std::vector<uint32_t>;

// Of the lines that are words.
inline Frequencies frequencies_in(std::string_view lines) {
  Frequencies frequencies;
  while (!lines.empty()) {
    for (const char16_t capital : capitals_of(common::trimmed(common::take_line(lines)))) {
      if (capital >= frequencies.size()) frequencies.resize(capital + size_t{1});
      ++frequencies[capital];
    }
  }
  return frequencies;
}

class LetterDraw {
 public:
  explicit LetterDraw(const Frequencies& frequencies) {
    assert(!frequencies.empty());
    uint32_t total = 0;
    for (size_t letter = 0; letter < frequencies.size(); ++letter) {
      if (frequencies[letter] == 0) continue;
      letters_ += static_cast<char16_t>(letter);
      running_totals_.push_back(total += frequencies[letter]);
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

// As input.txt would have it.
inline std::string board_text(std::u16string_view letters, size_t columns) {
  const size_t rows = letters.size() / columns;
  std::string text = rows == columns ? common::concat(rows) : common::concat(rows, " ", columns);
  for (size_t cell = 0; cell < letters.size(); ++cell) {
    if (cell % columns == 0) text += '\n';
    common::append_utf8(text, letters[cell]);
  }
  return text + '\n';
}

}  // namespace wordgrid
