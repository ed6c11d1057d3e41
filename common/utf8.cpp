#include "common/utf8.h"

namespace common {

void append_utf8(std::string& text, char32_t code) {
  char bytes[4];
  text.append(bytes, write_utf8(bytes, code));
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
