// Reads the text of a grid, or of several with lines of --- between them.
#pragma once

#include <optional>

#include "common/text/text_cursor.h"
#include "wordgrid/puzzle/rules.h"
#include "wordgrid/puzzle/written_grid.h"

namespace wordgrid {

// All of these throw a Failure that names the line at fault.
class GridParser {
 public:
  GridParser(common::TextReader reader, const Rules& rules) : GridParser(std::move(reader), rules, {}) {}
  // For the text of --board, which must outlive the parser. Several lines are read as a file would be.
  static GridParser for_typed(std::string name, std::string_view text, const Rules& rules, common::Warn warn);
  GridParser(const GridParser&) = delete;
  GridParser& operator=(const GridParser&) = delete;

  // There must be one.
  WrittenGrid parse_first();
  // Empty at the end. A fault in a later grid is not noticed before its turn.
  std::optional<WrittenGrid> parse_next();
  // Whether nothing follows the last grid, not even a separator.
  bool is_at_end() { return cursor_.lookahead(1).empty(); }
  // The hook is called whenever more text is needed, which may mean a wait for a pipe.
  void before_reading(std::function<void()> hook) { cursor_.before_refill = std::move(hook); }
  // For a command that takes one grid.
  WrittenGrid parse_only();

 private:
  GridParser(common::TextReader reader, const Rules& rules, std::optional<std::string_view> typed_line)
      : reader_(std::move(reader)), rules_(rules), typed_line_(typed_line) {}

  bool find_grid();
  void skip_separator();
  std::optional<std::string_view> whole_text_unless_plain();

  common::TextReader reader_;
  common::TextCursor cursor_{reader_};
  Rules rules_;
  // Stands in for the reader's text.
  std::optional<std::string_view> typed_line_;
};

inline WrittenGrid parse_grid(common::TextReader reader, const Rules& rules) {
  return GridParser(std::move(reader), rules).parse_only();
}

inline Grid read_grid(common::TextReader reader, const Rules& rules) {
  return grid_from(parse_grid(std::move(reader), rules), rules);
}

}  // namespace wordgrid
