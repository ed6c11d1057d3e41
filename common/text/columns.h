// Laying out and colouring text for a terminal.
#pragma once

#include <string>
#include <string_view>

#include "common/utf8.h"

namespace common {

// The columns that a text takes in a terminal, for the common scripts, accents and emoji.
inline size_t display_width(std::string_view text) {
  struct Range {
    char32_t first;
    char32_t last;
    size_t width;
  };
  constexpr Range unusual[] = {{0x300, 0x36F, 0},     {0x483, 0x489, 0},    {0x1100, 0x115F, 2},
                               {0x200B, 0x200F, 0},   {0x2E80, 0xA4CF, 2},  {0xAC00, 0xD7A3, 2},
                               {0xF900, 0xFAFF, 2},   {0xFE00, 0xFE0F, 0},  {0xFF01, 0xFF60, 2},
                               {0x1F300, 0x1FAFF, 2}, {0x20000, 0x3FFFF, 2}};
  size_t total = 0;
  while (!text.empty()) {
    const char32_t code = take_character(text);
    size_t width = 1;
    for (const Range& range : unusual) {
      if (code < range.first) break;
      if (code <= range.last) width = range.width;
    }
    total += width;
  }
  return total;
}

inline std::string padding_for(std::string_view text, size_t width) {
  const size_t used = display_width(text);
  std::string spaces(used < width ? width - used : 0, ' ');
  return spaces;
}

inline std::string align_left(const std::string& text, size_t width) {
  return text + padding_for(text, width);
}
inline std::string align_right(const std::string& text, size_t width) {
  return padding_for(text, width) + text;
}

inline std::string highlighted(const std::string& text, bool colour) {
  return colour ? "\x1b[1;32m" + text + "\x1b[0m" : text;
}

}  // namespace common
