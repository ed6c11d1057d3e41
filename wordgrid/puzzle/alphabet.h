// The letters of one grid, numbered from 1 in the order of their codes, so that each fits a byte.
#pragma once

#include <array>
#include <string>
#include <string_view>

#include "wordgrid/puzzle/letters.h"

namespace wordgrid {

using Letter = char8_t;
using Word = std::u8string;
using WordView = std::u8string_view;

inline constexpr Letter no_letter = 0;

template <class Value>
using PerLetter = std::array<Value, 256>;

class Alphabet {
 public:
  static constexpr size_t most_letters = 255;

  Alphabet(std::u16string_view capitals, bool fold_yo);

  // Takes either case. `no_letter` for a character that the grid does not have.
  Letter letter_of(char32_t code) const { return code < letters_end ? letters_[code] : no_letter; }

  // Returns false if the text is not a word in these letters.
  bool spell(std::string_view text, Word& word) const;

 private:
  std::array<Letter, letters_end> letters_{};
};

}  // namespace wordgrid
