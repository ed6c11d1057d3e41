// Lines and the blanks around them.
#pragma once

#include <functional>
#include <string_view>

#include "common/utf8.h"

namespace common {

constexpr bool is_line_break(char byte) { return byte == '\n' || byte == '\r'; }

// Space within a line. U+FEFF counts because joining two files leaves a BOM in the middle.
constexpr bool is_blank(char32_t code) {
  return code == ' ' || code == '\t' || code == '\f' || code == '\v' || code == 0xA0 || code == 0x2007 ||
         code == 0x202F || code == 0xFEFF;
}

inline std::string_view without_blanks_around(std::string_view text) {
  while (!text.empty() && is_blank(first_character(text).code)) take_character(text);
  while (!text.empty()) {
    size_t start = text.size() - 1;
    while (start > 0 && is_continuation(text[start])) --start;
    const Character last = first_character(text.substr(start));
    if (!is_blank(last.code) || start + last.size != text.size()) break;
    text.remove_suffix(last.size);
  }
  return text;
}

// The same, with a quick way for text whose first and last bytes rule a blank out.
inline std::string_view trimmed(std::string_view text) {
  if (text.size() < 2) return without_blanks_around(text);
  const auto first = static_cast<unsigned char>(text[0]);
  const auto last = static_cast<unsigned char>(text.back());
  const auto before_last = static_cast<unsigned char>(text[text.size() - 2]);
  const bool may_have_blank = first <= ' ' || first == 0xC2 || first >= 0xE2 || last <= ' ' ||
                              before_last == 0xC2 || before_last == 0x80 || before_last == 0xBB;
  return may_have_blank ? without_blanks_around(text) : text;
}

// Whether one text is a view into the other.
inline bool lies_in(std::string_view part, std::string_view text) {
  return std::less_equal()(text.data(), part.data()) &&
         std::less_equal()(part.data(), text.data() + text.size());
}

// The size of the text up to and with its last line break; 0 if it has none.
inline size_t whole_lines_size(std::string_view text) {
  size_t size = text.size();
  while (size > 0 && !is_line_break(text[size - 1])) --size;
  return size;
}

// Removes the first line and its break from `text`, and returns the line. CR, LF and CRLF each end one.
inline std::string_view take_line(std::string_view& text) {
  size_t size = 0;
  while (size < text.size() && !is_line_break(text[size])) ++size;
  const std::string_view line = text.substr(0, size);
  text.remove_prefix(size);
  text.remove_prefix(text.substr(0, 2) == "\r\n" ? 2 : !text.empty());
  return line;
}

}  // namespace common
