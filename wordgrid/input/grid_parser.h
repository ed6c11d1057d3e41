// Reads the text of a grid.
#pragma once

#include "common/text/text_reader.h"
#include "wordgrid/puzzle/grid.h"
#include "wordgrid/puzzle/rules.h"

namespace wordgrid {

inline constexpr size_t longest_side = 1000;
inline constexpr size_t longest_tile = 32;

// Throws a Failure that names the line at fault.
WrittenGrid parse_grid(common::TextReader reader, const Rules& rules);

}  // namespace wordgrid
