#include "wordgrid/puzzle/alphabet.h"

#include "common/utf8.h"

namespace wordgrid {

Alphabet::Alphabet(std::u16string_view capitals, bool fold_yo) {
  const auto folded = [fold_yo](char16_t capital) { return fold_yo && capital == u'Ё' ? u'Е' : capital; };
  for (const char16_t capital : capitals) letters_[folded(capital)] = 1;
  Letter last = no_letter;
  for (char16_t code = 0; code < letters_end; code = next_possible_letter(code)) {
    if (letters_[code] == no_letter) continue;
    assert(last < most_letters);
    letters_[code] = ++last;
  }
  for (char16_t code = 0; code < letters_end; code = next_possible_letter(code)) {
    letters_[code] = letters_[folded(capital_of(code))];
  }
}

bool Alphabet::spell(std::string_view text, Word& word) const {
  word.clear();
  std::string_view rest = text;
  while (!rest.empty()) {
    const Letter letter = letter_of(common::take_character(rest));
    if (letter == no_letter) break;
    word += letter;
    if (rest.empty()) return true;
  }
  // An accent may yet turn a letter that the grid lacks into one that it has.
  if (text.find(accent_lead_byte) == std::string_view::npos) return false;
  word.clear();
  for (const char16_t capital : capitals_of(text)) word += letter_of(capital);
  return !word.empty() && word.find(no_letter) == Word::npos;
}

}  // namespace wordgrid
