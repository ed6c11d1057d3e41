// A board's text as rows of cells. Which rows make a board is left to `boards_in`.
#pragma once

#include <optional>
#include <span>

#include "wordgrid/input/lines.h"
#include "wordgrid/puzzle/written_grid.h"

namespace wordgrid {

inline constexpr char16_t hole = '.';
// Ends each message about something that may have been meant as a hole.
inline constexpr std::string_view hole_advice = "; a hole is written . or _";

struct Row {
  // Where it is written, for messages.
  std::string_view source;
  // Each field's capitals, with a space between fields. Several fields are a cell each, and a lone one is a
  // run with a cell for each letter.
  std::u16string letters = {};
  size_t fields = 0;
  // Whether a blank line or a remark comes before it.
  bool begins_block = false;

  bool is_run() const { return fields == 1 && letters.find(either) == std::u16string::npos; }
  size_t cells() const { return is_run() ? letters.size() : fields; }
  // The same if each QU of a run is one cell.
  size_t cells_with_qu() const;
  bool has_width(size_t width) const { return cells() == width || cells_with_qu() == width; }
};

struct SizeLine {
  size_t rows;
  size_t columns;
};

struct BoardRows {
  std::vector<Row> rows;
  std::optional<SizeLine> size;
  // Whether a list or quotes mark where each row ends, so that the shape is beyond doubt.
  bool is_marked = false;
};

// Skips titles and remarks, and chooses the reader. Throws a Fault.
BoardRows rows_in(std::string_view text);

// Removes the first field from a row's letters.
std::u16string_view take_field(std::u16string_view& letters);

Fault too_many_cells(std::string_view row);
Fault too_many_rows(std::string_view row);

}  // namespace wordgrid
