// Reading a number from text.
#pragma once

#include <array>
#include <charconv>
#include <cstdint>
#include <optional>
#include <string_view>

namespace common {

// Empty unless the text is all digits, and below 2^64.
inline std::optional<uint64_t> parse_whole_number(std::string_view text) {
  uint64_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc() || end != text.data() + text.size()) return std::nullopt;
  return number;
}

// The value of a hex digit. For any other byte it is so large that four digits come to 2^16 or more.
inline char32_t hex_value(char digit) {
  static constexpr auto values = [] {
    std::array<char32_t, 256> table{};
    table.fill(1 << 16);
    for (char32_t i = 0; i < 16; ++i) table[U"0123456789abcdef"[i]] = table[U"0123456789ABCDEF"[i]] = i;
    return table;
  }();
  return values[static_cast<unsigned char>(digit)];
}

inline char32_t four_hex_digits(const char* text) {
  return hex_value(text[0]) << 12 | hex_value(text[1]) << 8 | hex_value(text[2]) << 4 | hex_value(text[3]);
}

}  // namespace common
