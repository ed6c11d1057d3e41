// A board's text as rows of cells. Which rows make a board is left to `boards_in`.
#pragma once

#include "wordgrid/input/grid/cells.h"

namespace wordgrid {

// Chooses how the rows are written: as a list, a spreadsheet, one line, or plain lines. Throws a Fault.
BoardRows rows_in(std::string_view text);

}  // namespace wordgrid
