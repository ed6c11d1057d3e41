// How a dictionary lists its words.
#pragma once

#include <functional>

#include "common/text/encoding.h"
#include "wordgrid/input/lines.h"

namespace wordgrid {

inline constexpr size_t longest_line = size_t{64} * 1024;

enum class FormName { guessed, plain, first, all, hunspell, table, json };

// What the user has said about a dictionary.
struct DictionaryOptions {
  // For a file that is not Unicode; null to guess.
  const common::CodePage* code_page = nullptr;
  FormName form = FormName::guessed;
  // A number from 1, a name, or nothing.
  std::string column = {};
  // Added to the message if there is no such file.
  std::string_view advice_if_missing = {};

  bool is_guessed() const { return form == FormName::guessed && column.empty(); }
};

struct DictionaryForm {
  // For the note to the user.
  std::string description;
  // Moves words from the front of the text to `words`, a line each, until that has about `enough` bytes. It
  // is empty for a plain list, which is searched where it lies.
  std::function<void(std::string_view& text, std::string& words, size_t enough)> take_words;
};

inline void add_word(std::string& words, std::string_view word) {
  words.append(word.data(), word.size());
  words.push_back('\n');
}

inline bool is_remark(std::string_view line) {
  return common::trimmed(line).empty() || line[0] == '#' || is_fence(line);
}

}  // namespace wordgrid
