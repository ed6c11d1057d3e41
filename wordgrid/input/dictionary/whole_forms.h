// Dictionaries that are not read by lines: JSON and its like, and text of which every word is taken.
#pragma once

#include "wordgrid/input/dictionary/form.h"

namespace wordgrid {

bool looks_like_literal(std::string_view start);

// Both need the whole text, and throw a Fault if it has two readings, or none.
PlainList words_of_literal(std::string_view text, const DictionaryOptions& options);
PlainList all_words_of(std::string_view text);

}  // namespace wordgrid
