// Says why a word is wrong, so that an organiser can answer an appeal.
#pragma once

#include "wordgrid/input/dictionary/dictionary.h"
#include "wordgrid/puzzle/grid.h"

namespace wordgrid {

// Why solving gives the word in no grid, in whatever case it is typed: "the dictionary lacks it". Empty if
// the word counts.
std::string why_not_counted(std::string_view word, const Dictionary& dictionary, const Rules& rules,
                            bool is_turkish);

// These two are worded to follow the word: "is not in the dictionary".

// For a spelling that is no line of the dictionary.
std::string why_not_in_dictionary(std::string_view spelling, const Dictionary& dictionary,
                                  const Rules& rules);

// For a line of the dictionary that is known to have no path. Its search is short, however hard the grid is.
std::string why_not_in_grid(std::string_view spelling, const Grid& grid);

}  // namespace wordgrid
