// Turns letters into codes below 32, so that a trie's node can hold a set of codes in one 32-bit number.
//
// A dictionary's 31 commonest letters get a code each. Any other letter takes five codes: `escape`, and then
// the four hexadecimal digits of its capital, lowest first. A rare Ъ (U+042A) becomes 31, 10, 2, 4, 0.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "common/utf8.h"
#include "wordgrid/puzzle/letters.h"

namespace wordgrid {

class TrieCodes {
 public:
  static constexpr char escape = 31;
  static constexpr size_t escaped_digits = 4;
  static constexpr size_t most_for_a_letter = 1 + escaped_digits;

  // Counts the letters in a sample of the dictionary. A wrong guess only costs time.
  TrieCodes(std::string_view dictionary, Folding folding);

  // `escape` for anything but one of the commonest letters.
  char single_code(char32_t character) const {
    return character < single_codes_.size() ? single_codes_[character] : find_code(character);
  }
  void append(std::string& codes, char16_t letter) const;

  // Writes the codes of the text's first letters, as long as they have one each. Returns their number.
  size_t take_single_codes(std::string_view& text, char* codes, size_t most) const {
    size_t count = 0;
    std::string_view rest = text;
    while (!rest.empty() && count < most) {
      const auto [letter, size] = common::first_character(rest);
      const char code = single_code(letter);
      if (code == escape) break;
      codes[count++] = code;
      rest.remove_prefix(size);
    }
    text = rest;
    return count;
  }

 private:
  char find_code(char32_t character) const;

  Folding folding_;
  // By code.
  std::u16string capitals_;
  // By character, for the scripts whose letters take up to two bytes.
  std::array<char, 0x800> single_codes_{};
};

}  // namespace wordgrid
