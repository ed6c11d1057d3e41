// What the program knows of Unicode: Latin and Cyrillic letters, their case, accents and order.
#pragma once

#include <array>
#include <string>
#include <string_view>

namespace wordgrid {

// No letter has this code or a higher one.
inline constexpr char32_t letters_end = 0x1F00;

constexpr bool is_cyrillic(char32_t code) {
  return (code >= 0x400 && code < 0x482) || (code >= 0x48A && code < 0x530);
}

// Steps over the other scripts, which lie between Cyrillic and the last Latin letters.
constexpr char16_t next_possible_letter(char16_t code) {
  return code == 0x52F ? 0x1E00 : static_cast<char16_t>(code + 1);
}

// An accent written as a character of its own.
constexpr bool is_accent(char32_t code) { return code >= 0x300 && code < 0x340; }

extern const std::array<char16_t, letters_end> capitals_by_code;

// 0 for anything but a letter.
inline char16_t capital_of(char32_t code) { return code < letters_end ? capitals_by_code[code] : u'\0'; }

// Appends a letter's capital, or joins an accent to the last one. Returns false if `code` does neither.
bool append_capital(std::u16string& capitals, char32_t code);

// Empty unless the text is all letters.
std::u16string capitals_of(std::string_view text);

// Sorts words by capital letter, each accented one right after its plain one: Е, Ё, Ж.
std::u32string alphabetical_key(std::string_view word);

}  // namespace wordgrid
