// Decides which boards some rows make, for a file and for --board alike.
#pragma once

#include "wordgrid/input/grid/rows.h"

namespace wordgrid {

struct Board {
  std::vector<Row> rows;
  // Each row has this width.
  size_t columns = 0;
};

// `is_part` says that the file has more rows than one board may have, and these are only some of them. Throws
// a Fault for rows that have two readings, or none.
std::vector<Board> boards_in(BoardRows text, bool is_part);

}  // namespace wordgrid
