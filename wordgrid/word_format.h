// What a caller may say about a dictionary whose form is not to be guessed.
#pragma once

#include <string>

namespace wordgrid {

// These are the values of the program's --words-form and --encoding.
enum class WordsForm { guessed, plain, first, all, hunspell, table, json };
enum class Encoding { guessed, cp1251, koi8_r, cp866 };

struct WordFormat {
  WordsForm form = WordsForm::guessed;
  // Of a table or of JSON rows: a number from 1, a name in the header, or a key.
  std::string column = {};
  // Of a dictionary that is not Unicode.
  Encoding encoding = Encoding::guessed;
};

}  // namespace wordgrid
