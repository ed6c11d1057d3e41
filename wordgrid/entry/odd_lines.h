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
    // A letter's bytes are negative. In UTF-8 they are D0, D1, and those below C0.
    const auto letters_end = static_cast<int8_t>(text_.is_utf8() ? 0xC0 : 0);
    const auto no_break = static_cast<int8_t>(text_.is_utf8() ? 0xC2 : 0xA0);
    size_t lines = 0;
    size_t judged = 0;
    for (size_t at = 0; at + block_end.size() < block.size(); at += sizeof(Bytes)) {
      const Bytes bytes = bytes_at(&block[at]);
      const Bytes is_break = bytes == '\n';
      const Bytes is_plain = is_break | ((bytes < letters_end) & (bytes != no_break)) |
                             ((bytes | 1) == static_cast<int8_t>(0xD1));
      lines += how_many(~is_break & (bytes_at(&block[at + 1]) == '\n'));
      if (are_all(is_plain)) continue;
      if (judged < at) judged = block.rfind('\n', at) + 1;
      while (judged < at + sizeof(Bytes)) {
        std::string_view rest = block.substr(judged);
        const std::string_view line = next_line(rest);
        judged += line.size() + 1;
        const std::string_view inside = text_.trimmed(line);
        blank_lines_ += inside.empty() && !line.empty();
        odd_lines_ += !inside.empty() && is_odd(inside);
      }
    }
    lines_ += lines;
  }

  // A few odd lines are slips, and match nothing.
  bool are_too_many() const {
    const size_t lines = lines_ - blank_lines_;
    return 100 * odd_lines_ > lines && (odd_lines_ > 3 || 2 * odd_lines_ > lines);
  }

 private:
  using Bytes = signed char __attribute__((vector_size(16)));

  static Bytes bytes_at(const char* place) {
    Bytes bytes;
    std::memcpy(&bytes, place, sizeof bytes);
    return bytes;
  }

  // Comparing vectors gives 0 or -1 in each byte.
  static std::array<uint64_t, 2> halves_of(Bytes marks) {
    std::array<uint64_t, 2> halves{};
    std::memcpy(halves.data(), &marks, sizeof marks);
    return halves;
  }

  static bool are_all(Bytes marks) { return (halves_of(marks)[0] & halves_of(marks)[1]) == UINT64_MAX; }

  // The product adds up eight bytes in its highest.
  static size_t how_many(Bytes marks) {
    const auto [low, high] = halves_of(-marks);
    return static_cast<size_t>((low + high) * 0x0101010101010101 >> 56);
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
