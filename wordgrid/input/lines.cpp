#include "wordgrid/input/lines.h"

#include <cstring>

#include "common/bits.h"

namespace wordgrid {
namespace {

// Whether a byte, or each of a vector's, is a letter's or a digit's, and so begins no blank and no sign.
template <class Bytes>
auto is_within_word(Bytes bytes) {
  return (static_cast<Bytes>((bytes | 32) - 'a') < 26) | (static_cast<Bytes>(bytes - '0') < 10) |
         ((bytes >= 0x80) & ((bytes | 32) != 0xE2) & (bytes != 0xEF));
}

// How many of the first bytes are such. It takes sixteen at a time, since the end of a word is hard to
// predict.
inline size_t letter_bytes(std::string_view text) {
  using Sixteen = uint8_t __attribute__((vector_size(16)));
  size_t size = 0;
  while (text.size() >= 16 && size < text.size()) {
    size = std::min(size, text.size() - 16);
    Sixteen bytes;
    std::memcpy(&bytes, &text[size], 16);
    const auto ends = ~is_within_word(bytes);
    uint64_t halves[2];
    std::memcpy(halves, &ends, 16);
    const size_t half = halves[0] == 0;
    if (halves[half] != 0) return size + 8 * half + common::lowest_bit(halves[half]) / 8;
    size += 16;
  }
  while (size < text.size() && is_within_word(static_cast<uint8_t>(text[size]))) ++size;
  return size;
}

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
  size_t size = letter_bytes(text);
  while (size < text.size() && separator_size(text.substr(size), also) == 0) {
    size += 1 + letter_bytes(text.substr(size + 1));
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

}  // namespace wordgrid
