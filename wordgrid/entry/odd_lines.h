// Tells a plain list from a table, JSON or words with notes, in which this solver would find nothing.
#pragma once

#include <cstdint>

#include "wordgrid/entry/russian_text.h"

namespace wordgrid::entry {

class OddLines {
 public:
  explicit OddLines(const RussianText& text) : text_(text) {}

  // Looks at sixteen bytes at a time, and at a line only if it has more than Russian letters.
  void count(std::string_view block) {
    const uint8_t no_break = text_.is_utf8() ? 0xC2 : 0xA0;
    const uint8_t is_utf8 = text_.is_utf8() ? 0xFF : 0;
    size_t judged = 0;
    for (size_t at = 0; at + block_end.size() < block.size(); at += sizeof(Bytes)) {
      const Bytes bytes = bytes_at(&block[at]);
      const auto is_filled = bytes != '\n';
      lines_ += how_many(is_filled & (bytes_at(&block[at + 1]) == '\n'));
      const Bytes lead = bytes & is_utf8;
      if (how_many((is_filled & (bytes < 0x80)) | (bytes == no_break) |
                   ((lead >= 0xCC) & ((lead | 1) != 0xD1))) == 0)
        continue;
      judged = std::max(judged, block.rfind('\n', at) + 1);
      while (judged < at + sizeof(Bytes)) {
        std::string_view rest = block.substr(judged);
        const std::string_view line = next_line(rest);
        judged += line.size() + 1;
        const std::string_view inside = text_.trimmed(line);
        blank_lines_ += inside.empty() && !line.empty();
        odd_lines_ += !inside.empty() && is_odd(inside);
      }
    }
  }

  // A few odd lines are slips, and match nothing.
  bool are_too_many() const {
    const size_t lines = lines_ - blank_lines_;
    return 100 * odd_lines_ > lines && (odd_lines_ > 3 || 2 * odd_lines_ > lines);
  }

 private:
  using Bytes = uint8_t __attribute__((vector_size(16)));

  static Bytes bytes_at(const char* place) {
    Bytes bytes;
    std::memcpy(&bytes, place, sizeof bytes);
    return bytes;
  }

  // Comparing vectors gives 0 or -1 in each byte. The product adds up eight bytes in its highest.
  template <class Marks>
  static size_t how_many(Marks marks) {
    constexpr uint64_t ones = 0x0101010101010101;
    uint64_t halves[2];
    std::memcpy(halves, &marks, sizeof halves);
    return static_cast<size_t>(((halves[0] & ones) + (halves[1] & ones)) * ones >> 56);
  }

  bool is_odd(std::string_view line) const {
    const auto has = [line](std::string_view part) { return line.find(part) != std::string_view::npos; };
    // A separate accent begins with CC or CD. The others are no-break spaces.
    const bool has_long_sign =
        text_.is_utf8() ? has("\xCC") || has("\xCD") || has("\xC2\xA0") || has("\xE2\x80\xAF") : has("\xA0");
    return has_long_sign || line[0] == '\'' || line.find('#', 1) != std::string_view::npos ||
           line.find_first_of(" \t\"/,;:|[(") != std::string_view::npos;
  }

  const RussianText& text_;
  // Those that are not empty, and how many of them have only spaces or are odd.
  size_t lines_ = 0;
  size_t blank_lines_ = 0;
  size_t odd_lines_ = 0;
};

}  // namespace wordgrid::entry
