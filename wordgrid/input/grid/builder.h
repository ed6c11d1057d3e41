// Holds a board's cells to the rules of a grid, and settles which letters they are.
#pragma once

#include <functional>

#include "wordgrid/input/grid/shapes.h"

namespace wordgrid {

// Takes a note or a warning about a place in the text.
using RemarkOn = std::function<void(std::string_view at, std::string_view message)>;

// Throws a Fault.
WrittenGrid build_grid(const Board& board, const Rules& rules, const RemarkOn& remark);

}  // namespace wordgrid
