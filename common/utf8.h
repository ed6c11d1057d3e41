// Characters of UTF-8 text.
#pragma once

#include <string>

#include "common/text/utf8_reading.h"

namespace common {

inline constexpr char32_t replacement_character = 0xFFFD;

constexpr bool is_digit(char32_t code) { return code >= '0' && code <= '9'; }
constexpr bool is_high_surrogate(char32_t code) { return code >= 0xD800 && code <= 0xDBFF; }
constexpr bool is_low_surrogate(char32_t code) { return code >= 0xDC00 && code <= 0xDFFF; }

constexpr char32_t join_surrogates(char32_t high, char32_t low) {
  return 0x10000 + ((high - 0xD800) << 10) + (low - 0xDC00);
}

constexpr bool is_control(char32_t code) {
  return code < 0x20 || (code >= 0x7F && code < 0xA0) || code == 0x2028 || code == 0x2029;
}

// These reorder the text around them.
constexpr bool is_direction_mark(char32_t code) {
  return code == 0x61C || code == 0x200E || code == 0x200F || (code >= 0x202A && code <= 0x202E) ||
         (code >= 0x2066 && code <= 0x2069);
}

constexpr bool starts_with(std::string_view text, std::string_view start) {
  return text.substr(0, start.size()) == start;
}

// Appends U+FFFD for a bad byte.
void append_utf8(std::string& text, char32_t code);
std::string to_utf8(char32_t code);

bool has_bad_bytes(std::string_view text);

}  // namespace common
