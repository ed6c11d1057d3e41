// Characters of UTF-8 text.
#pragma once

#include <cassert>
#include <cstddef>
#include <string>
#include <string_view>

namespace common {

// Stands for a byte that belongs to no well-formed character.
inline constexpr char32_t bad_byte = 0x110000;
inline constexpr char32_t replacement_character = 0xFFFD;

struct Character {
  char32_t code;
  size_t size;
};

constexpr bool is_ascii(char byte) { return (byte & 0x80) == 0; }
constexpr bool is_continuation(char byte) { return (byte & 0xC0) == 0x80; }
constexpr bool is_digit(char32_t code) { return code >= '0' && code <= '9'; }
constexpr bool is_surrogate(char32_t code) { return code >= 0xD800 && code <= 0xDFFF; }
constexpr bool is_high_surrogate(char32_t code) { return code >= 0xD800 && code <= 0xDBFF; }
constexpr bool is_low_surrogate(char32_t code) { return code >= 0xDC00 && code <= 0xDFFF; }

constexpr char32_t join_surrogates(char32_t high, char32_t low) {
  return 0x10000 + ((high - 0xD800) << 10) + (low - 0xDC00);
}

constexpr bool is_control(char32_t code) {
  return code < 0x20 || (code >= 0x7F && code < 0xA0) || code == 0x2028 || code == 0x2029;
}

constexpr bool starts_with(std::string_view text, std::string_view start) {
  return text.substr(0, start.size()) == start;
}

// The rare cases of `first_character`: three or four bytes, or a bad one.
Character first_long_character(std::string_view text);

inline Character first_character(std::string_view text) {
  assert(!text.empty());
  const char32_t lead = static_cast<unsigned char>(text[0]);
  if (lead < 0x80) return {lead, 1};
  if (lead >= 0xC2 && lead < 0xE0 && text.size() > 1 && is_continuation(text[1])) {
    return {(lead & 0x1F) << 6 | static_cast<char32_t>(text[1] & 0x3F), 2};
  }
  return first_long_character(text);
}

inline char32_t take_character(std::string_view& text) {
  const Character first = first_character(text);
  text.remove_prefix(first.size);
  return first.code;
}

// Appends U+FFFD for a bad byte.
void append_utf8(std::string& text, char32_t code);
std::string to_utf8(char32_t code);

bool has_bad_bytes(std::string_view text);

}  // namespace common
