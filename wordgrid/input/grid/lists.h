// Boards that are written in quotes or brackets, as programs have them.
#pragma once

#include "wordgrid/input/grid/margins.h"

namespace wordgrid {

// All throw a Fault.

// A list of lists of cells, of rows, or of the cells of a square; or an object that has one such list.
void add_list(std::string_view literal, BoardRows& board);
// These two return false, and add nothing, if some line is anything else.
// A list of single cells on each line, as a loop prints them.
bool add_listed_lines(std::span<const Line> lines, BoardRows& board);
// A row in quotes on each line, for the sake of its spaces.
bool add_quoted_lines(std::span<const Line> lines, BoardRows& board);

}  // namespace wordgrid
