#include "wordgrid/input/fields.h"

#include <charconv>

namespace wordgrid {

Fields words_of(std::string_view text, std::string_view also) {
  Fields words;
  for (bool in_word = false; !text.empty();) {
    const auto [code, size] = common::first_character(text);
    const bool separates = common::is_blank(code) || common::is_line_break(text[0]) ||
                           also.find(text[0]) != std::string_view::npos;
    if (!separates && !in_word) words.push_back(text.substr(0, 0));
    if (!separates) words.back() = {words.back().data(), words.back().size() + size};
    in_word = !separates;
    text.remove_prefix(size);
  }
  return words;
}

bool split_fields(std::string_view line, std::string_view delimiter, Fields& fields, bool in_quotes) {
  constexpr size_t none = std::string_view::npos;
  fields.clear();
  for (;; in_quotes = false) {
    const size_t start = in_quotes ? 0 : line.find_first_not_of(' ');
    size_t closing = 0;
    if (in_quotes || (start != none && line[start] == '"')) {
      // A doubled quote stands for one.
      closing = line.find('"', in_quotes ? 0 : start + 1);
      while (closing != none && line.substr(closing, 2) == "\"\"") closing = line.find('"', closing + 2);
    }
    const size_t end = closing == none ? none : line.find(delimiter, closing);
    std::string_view field = common::trimmed(line.substr(0, end));
    if (field.size() > 1 && field.front() == '"' && field.back() == '"') {
      field = common::trimmed(field.substr(1, field.size() - 2));
    }
    fields.push_back(field);
    if (end == none) return closing == none;
    line.remove_prefix(end + delimiter.size());
  }
}

size_t quoted_size(std::string_view text) {
  assert(!text.empty());
  for (size_t i = 1; i < text.size(); i += text[i] == '\\' ? 2U : 1U) {
    if (text[i] == text[0]) return i + 1;
  }
  return 0;
}

std::string unquoted(std::string_view quoted) {
  assert(quoted_size(quoted) == quoted.size());
  std::string text;
  for (std::string_view rest = quoted.substr(1, quoted.size() - 2); !rest.empty();) {
    size_t size = 1;
    if (rest[0] == '\\') {
      const std::string_view digits = rest.substr(2, rest[1] == 'u' ? 4 : rest[1] == 'x' ? 2 : 0);
      uint32_t code = 0;
      const bool is_whole = std::from_chars(digits.data(), digits.data() + digits.size(), code, 16).ptr ==
                            digits.data() + digits.size();
      common::append_utf8(text, is_whole && code >= ' ' ? code : common::replacement_character);
      size = 2 + (is_whole ? digits.size() : 0);
    } else if (common::is_line_break(rest[0])) {
      common::append_utf8(text, common::replacement_character);
    } else {
      text += rest[0];
    }
    rest.remove_prefix(size);
  }
  return text;
}

}  // namespace wordgrid
