// Dictionaries that are not read by lines: JSON and its like, and text of which every word is taken.
#pragma once

#include "wordgrid/input/dictionary/form.h"

namespace wordgrid {

bool looks_like_literal(std::string_view start);

// Both need the whole text, and throw a Fault if it has two readings, or none.
DictionaryForm form_of_literal(std::string_view text, std::string_view column);
DictionaryForm form_of_all_words(std::string_view text);

}  // namespace wordgrid
