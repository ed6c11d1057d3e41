// A dictionary of any bytes, in each form. Every word that is taken must stand in the file, and neither the
// blocks that it comes in, nor taking it whole, nor the order of its later lines may change the outcome.
#include "tests/fuzz/fuzzing.h"
#include "tests/wordgrid/input/word_lists.h"

void fuzz(const std::string& bytes, size_t piece) {
  using namespace wordgrid;
  const char* const columns[] = {"2", "word"};
  DictionaryOptions options = {&common::windows_1251};
  // Half of the inputs are guessed at.
  if (bytes.size() / 7 % 2 == 0) options.form = static_cast<WordsForm>(piece - 1);
  if (bytes.size() / 14 % 8 < 2) options.column = columns[bytes.size() / 14 % 2];
  if (!support::failure_of([&] { options.check(); }).empty()) options.column.clear();
  const support::Outcome whole = support::outcome_of(bytes, options);
  require(support::outcome_of(bytes, options, piece) == whole);
  require(support::outcome_of(bytes, options, SIZE_MAX, support::Taken::whole) == whole);
  require(support::outcome_of(bytes, options, piece, support::Taken::whole) == whole);
  std::string text;
  support::failure_of(
      [&] { text = support::read_all(support::reader_of(bytes, SIZE_MAX, options.code_page)); });
  for (const std::string& word : whole.words) {
    require(text.find(word) != std::string::npos || text.find('\\') != std::string::npos);
  }

  // Brackets, quotes and comments tie lines together, and the encoding is told from the first bytes.
  if (text != bytes || text.find_first_of("[{(\"*\r\x1a") != std::string::npos || !options.column.empty()) {
    return;
  }
  support::Lines lines = support::lines_of(text);
  std::erase_if(lines, is_filler);
  const support::Outcome in_order = support::outcome_of("\uFEFF" + support::text_of(lines), options);
  if (lines.size() > 3) std::reverse(lines.begin() + 3, lines.end());
  require(support::outcome_of("\uFEFF" + support::text_of(lines), options).has_words_of(in_order));
}
