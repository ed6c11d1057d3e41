// Reads the text of a grid.
#pragma once

#include "common/text/text_reader.h"
#include "wordgrid/puzzle/rules.h"
#include "wordgrid/puzzle/written_grid.h"

namespace wordgrid {

// Throws a Failure that names the line at fault.
WrittenGrid parse_grid(common::TextReader reader, const Rules& rules);

// For the text of --board. The source only gives a name to messages, and takes the warnings.
WrittenGrid parse_typed_board(const common::TextReader& source, std::string_view text, const Rules& rules);

inline Grid read_grid(common::TextReader reader, const Rules& rules) {
  return grid_from(parse_grid(std::move(reader), rules), rules);
}

}  // namespace wordgrid
