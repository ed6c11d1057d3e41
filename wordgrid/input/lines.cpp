#include "wordgrid/input/lines.h"

namespace wordgrid {
namespace {

// The size of the separator that the text begins with; 0 if there is none.
inline size_t separator_size(std::string_view text, std::string_view also) {
  const auto [code, size] = common::first_character(text);
  const bool separates = common::is_blank(code) || common::is_line_break(text[0]) ||
                         (size == 1 && std::ranges::find(also, text[0]) != also.end());
  return separates ? size : 0;
}

}  // namespace

std::string_view take_word(std::string_view& text, std::string_view also) {
  for (size_t size = 0; !text.empty() && (size = separator_size(text, also)) > 0;) text.remove_prefix(size);
  size_t size = letter_bytes<true>(text);
  while (size < text.size() && separator_size(text.substr(size), also) == 0) {
    size += 1 + letter_bytes<true>(text.substr(size + 1));
  }
  const std::string_view word = text.substr(0, size);
  text.remove_prefix(size);
  return word;
}

Fields words_of(std::string_view text, std::string_view also, size_t most) {
  Fields words;
  for (std::string_view word; words.size() < most && !(word = take_word(text, also)).empty();) {
    words.push_back(word);
  }
  return words;
}

std::string quoted_row(std::string_view row, int most_characters) {
  std::string text(common::take_line(row));
  const size_t enough_bytes = 4 * static_cast<size_t>(most_characters);
  while (!row.empty() && text.size() <= enough_bytes) {
    const std::string_view line = common::trimmed(common::take_line(row));
    if (!line.empty()) text.append(" ").append(line);
  }
  return common::excerpt(text, most_characters);
}

}  // namespace wordgrid
