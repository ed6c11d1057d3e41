// Runs the sieve over dictionary text where it lies. Each line resumes where it parts from the line before,
// and a dead prefix takes all the following lines that share it along, unread. Right for lines in any order.
#pragma once

#include <algorithm>
#include <array>

#include "wordgrid/line_block.h"
#include "wordgrid/sieve.h"

namespace wordgrid {

// Whether `scan_sorted` can take the block, and whether it is sorted enough to gain from it.
inline bool suits_sorted_scan(const LineBlock& block) {
  // With separate accents a dead prefix proves nothing: И may be the first half of Й.
  if (block.index.has_accents || block.text.empty() || !common::is_line_break(block.text.back()))
    return false;
  const std::string_view shared(reinterpret_cast<const char*>(block.index.shared), block.index.count);
  return 2 * common::count_bytes(shared, [](const char* bytes) { return *bytes >= 3; }) >= shared.size();
}

// Calls `found(spelling, length)` for a line that is the sieve's current prefix, and `unsettled(line)` for
// one that has blanks or is crowded. The latter may have the sieve follow that line's word.
template <class Found, class Unsettled>
void scan_sorted(const LineBlock& block, const Alphabet& alphabet, Sieve& sieve, Found found,
                 Unsettled unsettled) {
  struct Progress {
    uint8_t bytes;
    uint8_t letters;
  };
  // For each byte of the last line read, what came before the character that it belongs to.
  std::array<Progress, most_shared + 4> before{};
  const LineIndex& index = block.index;
  size_t at = 0;
  for (size_t line = 0; line < index.count;) {
    const char* const text = block.text.data() + index.starts[line];
    const Progress resumed = before[std::min<size_t>(index.shared[line], at)];
    at = resumed.bytes;
    for (size_t length = resumed.letters;; ++length) {
      if (at <= most_shared)
        std::fill_n(&before[at], 4, Progress{static_cast<uint8_t>(at), static_cast<uint8_t>(length)});
      const auto [code, size] = common::first_character({text + at, 4});
      const Letter letter = alphabet.letter_of(code);
      const Fate fate = letter == no_letter ? Fate::dead : sieve.extend(length, letter);
      if (fate == Fate::alive) {
        at += size;
        continue;
      }
      if (code == '\n' || code == '\r') {
        found(std::string_view(text, at), length);
        ++line;
      } else if (fate == Fate::crowded || common::is_blank(code) || code == common::bad_byte) {
        unsettled(line++);
      } else {
        line = skip_lines_sharing(index, line, at + size);
      }
      break;
    }
  }
}

}  // namespace wordgrid
