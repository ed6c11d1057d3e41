// Reads the text of a grid.
#pragma once

#include "common/text_reader.h"
#include "wordgrid/grid.h"

namespace wordgrid {

inline constexpr size_t longest_side = 1000;
inline constexpr size_t longest_tile = 32;

// With `qu`, a cell that is a lone Q reads as QU. Throws a Failure that names the line at fault.
Board parse_board(common::TextReader& reader, bool qu);

}  // namespace wordgrid
