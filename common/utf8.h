// Characters of UTF-8 text.
#pragma once

#include <cassert>
#include <string>
#include <string_view>

namespace common {

// Stands for a byte that belongs to no well-formed character.
inline constexpr char32_t bad_byte = 0x110000;

struct Character {
  char32_t code;
  size_t size;
};

constexpr bool is_ascii(char byte) { return (byte & 0x80) == 0; }
// From 0x80 to 0xBF. A loop with this comparison is vectorized in bytes, and one with a mask in 32-bit lanes.
constexpr bool is_continuation(char byte) { return static_cast<signed char>(byte) < -64; }
constexpr bool is_surrogate(char32_t code) { return code >= 0xD800 && code <= 0xDFFF; }

// The rare cases of `first_character`: three or four bytes, or a bad one.
__attribute__((noinline)) inline Character first_long_character(std::string_view text) {
  constexpr Character bad = {bad_byte, 1};
  const char32_t lead = static_cast<unsigned char>(text[0]);
  const size_t size = lead < 0xF0 ? 3 : 4;
  if (lead < 0xE0 || lead > 0xF4 || text.size() < size) return bad;
  char32_t code = lead & 0x0F;
  for (const char byte : text.substr(1, size - 1)) {
    if (!is_continuation(byte)) return bad;
    code = code << 6 | static_cast<char32_t>(byte & 0x3F);
  }
  const bool overlong = code < (size == 3 ? 0x800U : 0x10000U);
  return overlong || is_surrogate(code) || code >= bad_byte ? bad : Character{code, size};
}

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

// Writes up to four bytes, and returns their end. A bad byte or a surrogate becomes U+FFFD.
inline char* write_utf8(char* out, char32_t code) {
  if (code >= bad_byte || is_surrogate(code)) code = replacement_character;
  if (code < 0x80) {
    *out++ = static_cast<char>(code);
    return out;
  }
  if (code >= 0x10000) *out++ = static_cast<char>(0xF0 | code >> 18);
  if (code >= 0x800) *out++ = static_cast<char>((code >= 0x10000 ? 0x80 : 0xE0) | (code >> 12 & 0x3F));
  *out++ = static_cast<char>((code >= 0x800 ? 0x80 : 0xC0) | (code >> 6 & 0x3F));
  *out++ = static_cast<char>(0x80 | (code & 0x3F));
  return out;
}

void append_utf8(std::string& text, char32_t code);
std::string to_utf8(char32_t code);

bool has_bad_bytes(std::string_view text);

}  // namespace common
