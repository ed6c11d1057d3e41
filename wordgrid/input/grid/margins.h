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

enum class LineRole { separator, drawn, other };

// Tells the dashes that end a board from those that are drawn within it.
class BoardEnd {
 public:
  // Takes the board's lines in turn. `line_below` gives the next that is not blank. It is called only if that
  // decides, since it may have to wait for a pipe, and it may move the text.
  LineRole role_of(std::string_view line, const std::function<std::string_view()>& line_below);

 private:
  bool is_rule(const std::string& dashes, const std::function<std::string_view()>& line_below) const;

  // Since the last drawn line, and counted up to two.
  size_t rows_ = 0;
  std::string last_row_;
};

struct BoardLines {
  std::vector<Line> lines;
  std::optional<SizeLine> size;
};

// Throws a Fault for a bad size line.
BoardLines lines_of_board(std::string_view text);

}  // namespace wordgrid
