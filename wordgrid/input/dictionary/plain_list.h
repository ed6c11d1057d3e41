// Turns the lines of a dictionary that were set aside into a plain list, or refuses them.
#pragma once

#include "wordgrid/input/dictionary/form.h"

namespace wordgrid {

// Whether a dictionary that begins so is not read by lines, which may then be of any length.
bool is_free_text(std::string_view start, const DictionaryOptions& options);

// Every line counts, and below the third line their order changes neither the words nor the refusal. The code
// page is null for a Unicode file. Throws a Fault.
PlainList plain_list_of(const SetAside& lines, const DictionaryOptions& options,
                        const common::CodePage* code_page);

}  // namespace wordgrid
