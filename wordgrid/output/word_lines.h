// What the output's line for a word says.
#pragma once

#include <string>

#include "common/text/encoding.h"
#include "wordgrid/puzzle/tally.h"
#include "wordgrid/search/solver.h"

namespace wordgrid {

struct LineForm {
  // A summary has no line for a word.
  enum Kind { plain, json, summary };

  Kind kind = plain;
  // These two are for plain lines. JSON has both.
  bool with_points = false;
  bool with_paths = false;
  Scoring scoring = Scoring::length;
  // Of a plain line; null for UTF-8.
  const common::CodePage* code_page = nullptr;

  bool needs_paths() const { return kind == json || (kind == plain && with_paths); }
  bool is_word_alone() const { return kind == plain && !with_paths && !with_points && code_page == nullptr; }
};

// For a word of the given board, which has so many columns. The line lies in `room`, and has no line end.
std::string_view line_for(const LineForm& form, const Find& find, uint64_t board, size_t columns,
                          std::string& room);

}  // namespace wordgrid
