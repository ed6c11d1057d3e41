#include "wordgrid/puzzle/written_grid.h"

#include <utility>

#include "wordgrid/puzzle/letters.h"

namespace wordgrid {
namespace {

// Numbers the letters in the order of their codes, so that a sorted dictionary gives ascending words.
Alphabet alphabet_of(std::u16string_view capitals, const Rules& rules) {
  const auto folded = [&rules](char16_t capital) {
    return rules.fold_yo && capital == u'Ё' ? u'Е' : capital;
  };
  std::array<bool, letters_end> present{};
  for (const char16_t capital : capitals) present[capital] = true;
  if (rules.fold_yo && std::exchange(present[u'Ё'], false)) present[u'Е'] = true;
  Alphabet alphabet;
  Letter last = no_letter;
  for (char16_t code = 0; code < letters_end; code = next_possible_letter(code)) {
    if (present[code]) alphabet.add(code, ++last);
  }
  for (char16_t code = 0; code < letters_end; code = next_possible_letter(code)) {
    const Letter letter = alphabet.letter_of(folded(capital_of(code)));
    if (letter != no_letter) alphabet.add(code, letter);
  }
  return alphabet;
}

}  // namespace

Grid grid_from(const WrittenGrid& written, const Rules& rules) {
  Grid grid(written.rows, written.columns, alphabet_of(written.capitals, rules));
  Word letters = written.capitals;
  for (Letter& letter : letters) letter = grid.alphabet().letter_of(letter);
  const uint32_t* start = written.starts.data();
  for (size_t row = 1; row <= written.rows; ++row) {
    for (size_t column = 1; column <= written.columns; ++column, ++start) {
      grid.put(grid.cell_at(row, column), {&letters[start[0]], start[1] - start[0]});
    }
  }
  return grid;
}

}  // namespace wordgrid
