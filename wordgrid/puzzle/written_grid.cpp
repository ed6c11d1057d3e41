#include "wordgrid/puzzle/written_grid.h"

#include <algorithm>

#include "wordgrid/puzzle/letters.h"

namespace wordgrid {
namespace {

// A blank can be any letter, and flood follows only letters that have numbers. So a grid with blanks gets the
// whole alphabet that its middle letter belongs to, or with no letters the Latin and the Russian.
std::u16string whole_alphabet_for(std::u16string_view sorted_capitals) {
  constexpr std::u16string_view alphabets[] = {u"ABCDEFGHIJKLMNOPQRSTUVWXYZ", u"ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ",
                                               u"АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"};
  if (sorted_capitals.empty()) return std::u16string(alphabets[0]).append(alphabets[2]);
  for (const std::u16string_view alphabet : alphabets) {
    const bool has_room = sorted_capitals.size() + alphabet.size() <= most_letters;
    if (has_room && alphabet.find(sorted_capitals[sorted_capitals.size() / 2]) != std::u16string_view::npos) {
      return std::u16string(alphabet);
    }
  }
  return {};
}

// Numbers the letters in the order of their codes, so that a sorted dictionary gives ascending words.
Alphabet alphabet_of(const WrittenGrid& written, const Rules& rules) {
  Alphabet alphabet;
  const Folding fold = folding_of(rules, written.is_turkish);
  if (written.has_choices && written.capitals.find(blank) != std::u16string::npos) {
    alphabet.allow_blanks(fold);
  }
  if (written.letters.empty() && !alphabet.has_blanks()) return alphabet;
  std::u16string capitals = written.letters;
  std::ranges::sort(capitals);
  if (alphabet.has_blanks()) capitals += whole_alphabet_for(capitals);
  std::ranges::transform(capitals, capitals.begin(), fold);
  std::ranges::sort(capitals);
  Letter last = no_letter;
  for (const char16_t capital : capitals) {
    if (alphabet.letter_of(capital) == no_letter) alphabet.add(capital, ++last);
  }

  std::u16string others = letters_with_capital_from(capitals.front(), capitals.back()) + u"ЁёЀѐЍѝıi";
  // Accented letters end with Greek's, but for the signs of some units.
  for (char16_t code = 0; rules.fold_accents && code < 0x2200; ++code) others += code;
  for (const char16_t code : others) {
    const Letter letter = alphabet.letter_of(fold(code));
    if (letter != no_letter) alphabet.add(code, letter);
  }
  return alphabet;
}

}  // namespace

Grid grid_from(const WrittenGrid& written, const Rules& rules) {
  Grid grid(written.rows, written.columns, alphabet_of(written, rules));
  if (rules.moves == Moves::sides) grid.forbid_diagonals();
  Word letters = written.capitals;
  for (Letter& letter : letters) letter = grid.alphabet().letter_of(letter);
  const uint32_t* start = written.starts.data();
  for (size_t row = 1; row <= written.rows; ++row) {
    for (size_t column = 1; column <= written.columns; ++column, ++start) {
      const WordView cell(&letters[start[0]], start[1] - start[0]);
      if (written.has_choices && is_choice({&written.capitals[start[0]], cell.size()})) {
        Word choices(cell);
        std::erase(choices, no_letter);  // The slashes, or the question mark.
        grid.put_choice(grid.cell_at(row, column), choices);
      } else {
        grid.put(grid.cell_at(row, column), cell);
      }
    }
  }
  return grid;
}

}  // namespace wordgrid
