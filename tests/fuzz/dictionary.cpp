// A dictionary of any bytes, in each form. Every word that is taken must stand in the file.
#include "tests/fuzz/fuzzing.h"
#include "tests/support/text.h"
#include "wordgrid/input/dictionary/reader.h"

void fuzz(const std::string& bytes, size_t piece) {
  using namespace wordgrid;
  const char* const columns[] = {"2", "word"};
  DictionaryOptions options = {&common::windows_1251};
  // Half of the inputs are guessed at.
  if (bytes.size() / 7 % 2 == 0) options.form = static_cast<FormName>(piece - 1);
  if (bytes.size() / 14 % 8 < 2 && (options.form == FormName::guessed || options.form >= FormName::table)) {
    options.column = columns[bytes.size() / 14 % 2];
  }
  support::failure_of([&] {
    const std::string text = support::read_all(support::reader_of(bytes, SIZE_MAX, options.code_page));
    DictionaryReader reader(
        "in", bytes, [](std::string_view /*warning*/) {}, options);
    for_each_spelling(reader, [&](std::string_view spelling) {
      require(letters_in(spelling).empty() || text.find(spelling) != std::string::npos ||
              text.find('\\') != std::string::npos);
    });
    reader.warn_if_empty();
  });
}
