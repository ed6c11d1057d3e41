// One row of a board, and how text becomes its cells.
#pragma once

#include <optional>

#include "wordgrid/input/lines.h"
#include "wordgrid/puzzle/written_grid.h"

namespace wordgrid {

inline constexpr char16_t hole = '.';
// Ends each message about something that may have been meant as a hole.
inline constexpr std::string_view hole_advice = "; a hole is written . or _";

// Beside blanks.
inline constexpr std::string_view cell_separators = ",;|";
// A row is not read far past the limit. A lone row may be a whole square.
inline constexpr size_t most_fields = 2 * longest_side;
inline constexpr size_t most_fields_alone = longest_side * longest_side + 1;

struct Row {
  // Where it is written, for messages.
  std::string_view source;
  // Each field's capitals, with a space between fields. In `А QU Б` each field is a cell. A lone field such
  // as `КОТ` is called a run, and has a cell for each letter.
  std::u16string letters = {};
  size_t fields = 0;
  // In characters, if nothing but spaces parts its several fields; otherwise 0.
  size_t spaced_length = 0;
  // Whether a blank line or a remark comes before it.
  bool begins_block = false;
  // Lines such as +---+---+ between it and the row above.
  size_t rules_above = 0;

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

// What a letter is in a row: its capital, but for i, whose capital is not known until the whole grid is. It
// is 0 for a sign, and for a mark or a jamo, which may join the letter before it.
inline char16_t cell_letter(char32_t code) {
  return code == 'i' ? u'i' : is_jamo(code) ? u'\0' : capital_of(code);
}

// Both throw a Fault. An empty field is a hole.
void add_field(Row& row, std::string_view text);
Row plain_row(std::string_view source, std::string_view text, size_t most = most_fields);

// One letter, a blank, a hole or an either/or cell.
bool is_lone(std::string_view cell);

// Whether the cell adds several letters to a word, as QU does. О/И adds only one.
inline bool is_tile(std::u16string_view cell) { return cell.size() > 1 && !is_choice(cell); }

// Removes the first field from a row's letters.
std::u16string_view take_field(std::u16string_view& letters);

Fault too_many_cells(std::string_view row);
Fault too_many_rows(std::string_view row);

}  // namespace wordgrid
