// Characters of UTF-8 text.
#pragma once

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
constexpr bool is_line_break(char byte) { return byte == '\n' || byte == '\r'; }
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

// Space within a line. U+FEFF counts because joining two files leaves a BOM in the middle.
constexpr bool is_blank(char32_t code) {
  return code == ' ' || code == '\t' || code == '\f' || code == '\v' || code == 0xA0 || code == 0x2007 ||
         code == 0x202F || code == 0xFEFF;
}

Character first_long_character(std::string_view text);

// Requires a text that is not empty.
inline Character first_character(std::string_view text) {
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

std::string_view trimmed(std::string_view text);

// The size of the text up to and with its last line break; 0 if it has none.
size_t whole_lines_size(std::string_view text);

// Counts the bytes for which `matches(pointer to the byte)` is 1. The inner loop has a fixed length and a
// one-byte sum, which is the form that compilers vectorize at -O2.
template <class Predicate>
size_t count_bytes(std::string_view text, Predicate matches) {
  constexpr size_t stretch = 240;
  size_t total = 0;
  for (; text.size() >= stretch; text.remove_prefix(stretch)) {
    unsigned char sum = 0;
    for (size_t i = 0; i < stretch; ++i) sum = static_cast<unsigned char>(sum + matches(text.data() + i));
    total += sum;
  }
  for (const char& byte : text) total += static_cast<size_t>(matches(&byte));
  return total;
}

size_t count_characters(std::string_view text);

// CR, LF and CRLF each count once.
size_t count_line_breaks(std::string_view text);

}  // namespace common
