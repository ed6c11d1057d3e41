// Runs the sieve over dictionary text where it lies. Each line resumes where it parts from the line before,
// and a dead prefix takes all the following lines that share it along, unread. Right for lines in any order.
#pragma once

#include <algorithm>
#include <array>

#include "common/utf8.h"
#include "wordgrid/line_index.h"
#include "wordgrid/sieve.h"

namespace wordgrid {

// Whether `scan_sorted` can take the lines, and whether they are sorted enough to gain from it.
inline bool suits_sorted_scan(const LineIndex& lines) {
  // With separate accents a dead prefix proves nothing: И may be the first half of Й.
  if (lines.text().find(accent_lead_byte) != std::string_view::npos) return false;
  return common::is_line_break(lines.text().back()) && lines.looks_sorted();
}

// Calls `found(spelling, length)` for a line that is the sieve's current prefix, and `unsettled(line)` for
// one that has blanks or is crowded. The latter may have the sieve follow that line's word.
// Returns the dead prefix of the last line, if it has one.
template <class Found, class Unsettled>
std::string_view scan_sorted(const LineIndex& lines, const Alphabet& alphabet, Sieve& sieve, Found found,
                 Unsettled unsettled) {
  struct Progress {
    uint8_t bytes;
    uint8_t letters;
  };
  // For each byte of the last line read, what came before the character that it belongs to.
  std::array<Progress, LineIndex::most_shared + 4> before{};
  size_t at = 0;
  for (size_t line = 0; line < lines.size();) {
    const char* const text = lines.start(line);
    const Progress resumed = before[std::min(lines.shared(line), at)];
    at = resumed.bytes;
    for (size_t length = resumed.letters;; ++length) {
      if (at <= LineIndex::most_shared)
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
        line = lines.skip_lines_sharing(line, at + size);
        if (line == lines.size()) return {text, at + size};
      }
      break;
    }
  }
  return {};
}

}  // namespace wordgrid
