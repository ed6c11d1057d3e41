// Conversions between UTF-8 and the other encodings that people save text in.
#pragma once

#include <string>
#include <string_view>

namespace common {

// An 8-bit encoding whose lower half is ASCII.
struct CodePage {
  std::string_view name;
  std::u16string_view upper_half;

  std::string decode(std::string_view bytes) const;
  bool can_encode(std::string_view text) const;
  // The reverse of `decode`.
  std::string encode(std::string_view text) const;
};

extern const CodePage windows_1251;
extern const CodePage koi8_r;
extern const CodePage cp866;

// Converts the whole characters at the front of `bytes` and removes them. A lone surrogate becomes U+FFFD.
std::string take_utf16(std::string& bytes, bool big_endian);

size_t ascii_prefix_size(std::string_view bytes);

// Whether well-formed multibyte characters outnumber bad bytes.
bool looks_like_utf8(std::string_view bytes);

}  // namespace common
