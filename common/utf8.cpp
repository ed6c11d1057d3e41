#include "common/utf8.h"

namespace common {

void append_utf8(std::string& text, char32_t code) {
  if (code >= bad_byte || is_surrogate(code)) code = replacement_character;
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  const int continuations = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  text += static_cast<char>(0xFF80U >> continuations | code >> 6 * continuations);
  for (int i = continuations - 1; i >= 0; --i) text += static_cast<char>(0x80 | (code >> 6 * i & 0x3F));
}

std::string to_utf8(char32_t code) {
  std::string text;
  append_utf8(text, code);
  return text;
}

bool has_bad_bytes(std::string_view text) {
  while (!text.empty()) {
    if (take_character(text) == bad_byte) return true;
  }
  return false;
}

}  // namespace common
