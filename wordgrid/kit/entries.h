#pragma once

#include "wordgrid/dictionary.h"
#include "wordgrid/line_index.h"

namespace wordgrid {

// Calls `visit` with every line of the dictionary that is not empty, trimmed.
template <class Visit>
void for_each_entry(Dictionary& dictionary, Visit visit) {
  LineIndex lines(common::simd_from_environment());
  while (dictionary.read_block()) {
    lines.assign(dictionary.block());
    for (size_t line = 0; line < lines.size(); ++line) visit(lines.entry(line));
  }
}

}  // namespace wordgrid
