// What one line or field of a dictionary holds, judged without a look at any other.
#pragma once

#include "wordgrid/input/lines.h"

namespace wordgrid {

// Letters, perhaps with the signs that a plain list has: О'ГЕНРИ, ВОЛГА-ДОН, Т.Д.
bool is_bare_word(std::string_view text);
// Such as 12, 3.5e-7, 1,024, 1 024, "7." or 40%.
bool is_figure(std::string_view text);
// A line that is no row of its list: a blank one, a comment, or what a spreadsheet or Markdown adds.
bool is_filler(std::string_view line);

enum class Script { latin, cyrillic, other };
Script script_of(std::string_view word);
// In the same script, and both or neither in capitals.
bool are_written_alike(std::string_view one, std::string_view other);

enum class Pattern {
  bare,          // кот   'кот'   "кот",
  noted,         // кот 12   кот/AB   кот[kot]   CAT a pet
  pair,          // кот, сок   РУБ/ЧАС
  phrase,        // кот учёный
  noted_phrase,  // кот учёный 12
  glossed,       // кот мо 1b   вол бык (для работы)
  wordless,      // <b>кот</b>
  misplaced,     // кот, among rows such as 12,сок
  numbered,      // 12,кот, among bare words
  unclosed,      // кот,"зверь
  keyless,       // {"lemma": "кот"}, among records such as {"word": "сок"}
};
inline constexpr size_t pattern_count = 11;

// What ends the first word. `space` is a space before more text, `column` is a table's own delimiter, and
// `other` covers кот 12 and кот[kot].
enum class Sign { other, space, tab, delimiter, slash, column };
inline constexpr Sign all_signs[] = {Sign::other,     Sign::space, Sign::tab,
                                     Sign::delimiter, Sign::slash, Sign::column};

struct Entry {
  Pattern pattern;
  std::string_view word = {};
  Sign sign = Sign::other;
  // The next word. After a space or a slash it is given only if it is like the first in script and case.
  std::string_view second = {};
};

// The text is trimmed.
Entry entry_in(std::string_view text);
// The same for a line whose entry comes after so many words.
Entry entry_after_words(std::string_view line, size_t words);
// The same for a table's row. If the column is in doubt, a like word further right makes a pair.
Entry entry_in(const Fields& row, size_t column, bool is_column_in_doubt);

// Removes the word that the text begins with. Its quotes and a homonym's number, as in 1/ворон, are dropped.
std::string_view take_headword(std::string_view& text);
// The word that --words-form first takes: it ends at any sign, and numbers, *, + or ~ may come before it.
std::string_view first_word_in(std::string_view line);

}  // namespace wordgrid
