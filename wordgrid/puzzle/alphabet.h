// The letters of one grid, numbered from 1, and the characters that stand for each.
#pragma once

#include <array>
#include <cassert>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/utf8.h"
#include "wordgrid/puzzle/letters.h"

namespace wordgrid {

using Letter = char16_t;
using Word = std::u16string;
using WordView = std::u16string_view;

inline constexpr Letter no_letter = 0;
inline constexpr size_t most_letters = 255;

template <class Value>
using PerLetter = std::array<Value, most_letters + 1>;

// A letter that the grid lacks, which only a blank can stand for.
constexpr bool is_foreign(Letter letter) { return letter > most_letters; }

// An accent may be a character of its own, as in a decomposed Й. In UTF-8 it then begins with this byte, or
// the one below it.
inline constexpr char accent_lead_byte = '\xCD';

class Alphabet {
 public:
  void add(char32_t code, Letter letter) {
    assert(letter <= most_letters);
    if (code >= letters_.size()) letters_.resize(code + 1);
    letters_[code] = static_cast<uint8_t>(letter);
  }

  // `no_letter` for a character that the grid does not have.
  Letter letter_of(char32_t code) const { return code < letters_.size() ? letters_[code] : no_letter; }

  // Returns false if the text is not a word in these letters.
  bool spell(std::string_view text, Word& word) const {
    word.clear();
    for (std::string_view rest = text; !rest.empty();) {
      const Letter letter = letter_of(common::take_character(rest));
      if (letter == no_letter) break;
      word += letter;
      if (rest.empty()) return true;
    }
    // An accent may yet turn a letter that the grid lacks into one that it has.
    if (has_blanks() || may_have_marks(text)) {
      word = letters_in(text);
      for (Letter& letter : word) letter = own_or_foreign(letter);
      return !word.empty() && word.find(no_letter) == Word::npos;
    }
    return false;
  }

  // From now on, `spell` takes foreign letters too.
  void allow_blanks(Folding folding) { foreign_folding_ = folding; }
  bool has_blanks() const { return foreign_folding_.has_value(); }

 private:
  // A foreign letter is its capital's code. The low codes are taken by the grid's own letters, so capitals
  // with such codes move to the range of the surrogates, where no letter lies.
  Letter own_or_foreign(char16_t code) const {
    if (letter_of(code) != no_letter || !foreign_folding_) return letter_of(code);
    const char16_t capital = (*foreign_folding_)(code);
    return is_foreign(capital) ? capital : static_cast<Letter>(0xD800 + capital);
  }

  std::optional<Folding> foreign_folding_;
  std::vector<uint8_t> letters_;
};

}  // namespace wordgrid
