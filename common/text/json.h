// Users' text as a JSON string.
#pragma once

#include <string>
#include <string_view>

#include "common/utf8.h"

namespace common {

// A quoted string that JSON and Ruby read alike. Bad bytes become U+FFFD.
inline std::string json_string(std::string_view text, bool escapes_direction_marks = false) {
  constexpr std::string_view special = "\"\\\b\f\n\r\t";
  constexpr std::string_view escape_letters = "\"\\bfnrt";
  std::string quoted = "\"";
  while (!text.empty()) {
    const char32_t code = take_character(text);
    const size_t escape = code < 128 ? special.find(static_cast<char>(code)) : std::string_view::npos;
    const bool interpolates = code == '#' && text.substr(0, 1).find_first_of("{$@") == 0;
    if (escape != std::string_view::npos) {
      quoted += {'\\', escape_letters[escape]};
    } else if (is_control(code) || interpolates || (escapes_direction_marks && is_direction_mark(code))) {
      quoted += "\\u";
      for (int shift = 12; shift >= 0; shift -= 4) quoted += "0123456789abcdef"[code >> shift & 15];
    } else {
      append_utf8(quoted, code);
    }
  }
  return quoted + '"';
}

}  // namespace common
