// Turns letters into codes below 32, so that a trie's node can hold a set of codes in one 32-bit number.
//
// A dictionary's 31 commonest letters get a code each. Any other letter takes five codes: `escape`, and then
// the four hexadecimal digits of its capital, lowest first. A rare Ъ (U+042A) becomes 31, 10, 2, 4, 0.
#pragma once

#include <array>
#include <string>
#include <string_view>
#include <tuple>

#include "wordgrid/puzzle/letters.h"

namespace wordgrid {

class TrieCodes {
 public:
  static constexpr char escape = 31;
  static constexpr size_t escaped_digits = 4;

  // Counts the letters in a sample of the dictionary. A wrong guess only costs time.
  TrieCodes(std::string_view dictionary, Folding folding);

  void append(std::string& codes, char16_t letter) const {
    if (letter < usual_codes_.size() && usual_codes_[letter] != escape) {
      codes += usual_codes_[letter];
    } else {
      append_unusual(codes, letter);
    }
  }

 private:
  char code_of(char16_t letter) const;
  void append_unusual(std::string& codes, char16_t letter) const;

  Folding folding_;
  // By code, in ascending order, so that a sorted dictionary stays so.
  std::u16string capitals_;
  std::array<char, std::tuple_size_v<decltype(common_capitals)>> usual_codes_{};
};

}  // namespace wordgrid
