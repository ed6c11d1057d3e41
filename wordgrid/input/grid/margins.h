// Tells a board's rows from what stands around them: titles, remarks, the size line, and the rules of a
// drawing.
#pragma once

#include <span>

#include "wordgrid/input/grid/cells.h"

namespace wordgrid {

struct Line {
  std::string_view text;
  bool begins_block;
  size_t rules_above = 0;
};

// A line of only - + = and |, or what Markdown has below a table's first row.
bool is_drawn_line(std::string_view line);
// A drawn line is a rule beside a row whose cells are parted by bars or spaces, if it is as wide as the row.
bool is_rule_beside(std::string_view row, std::string_view line);
// Whether the line may be a row, and so is no blank line, remark, title with a colon, size line or drawn
// line.
bool may_be_row(std::string_view line);

struct BoardLines {
  std::vector<Line> lines;
  std::optional<SizeLine> size;
};

// Throws a Fault for a bad size line.
BoardLines lines_of_board(std::string_view text);

}  // namespace wordgrid
