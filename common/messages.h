// Putting the text of a message together.
#pragma once

#include <charconv>
#include <cstdint>
#include <string>
#include <string_view>
#include <type_traits>

namespace common {

// Both count from 1; columns count characters.
struct Place {
  uint64_t line = 1;
  uint64_t column = 1;
};

template <class Part>
void append_part(std::string& text, const Part& part) {
  if constexpr (std::is_same_v<Part, Place>) {
    text += std::to_string(part.line) + ":" + std::to_string(part.column);
  } else if constexpr (std::is_integral_v<Part>) {
    char digits[24];
    text.append(digits, static_cast<size_t>(std::to_chars(digits, std::end(digits), +part).ptr - digits));
  } else {
    text += part;
  }
}

// Joins strings, integers and places.
template <class... Parts>
std::string concat(const Parts&... parts) {
  std::string text;
  (append_part(text, parts), ...);
  return text;
}

// "1 row", "2 rows".
std::string counted(uint64_t count, std::string_view noun);
std::string decimal(double number, int digits);

// Escapes control characters and bad bytes, so that users' text cannot steer a terminal or break a line.
std::string printable(std::string_view text);

// Users' text in quotes, cut short if it is long.
std::string excerpt(std::string_view text, int most_characters = 60);

}  // namespace common
