// Reads a grid, or several with lines of --- between them. It holds the text of one at a time.
#pragma once

#include <optional>
#include <vector>

#include "common/text/text_cursor.h"
#include "wordgrid/input/grid/builder.h"
#include "wordgrid/puzzle/rules.h"
#include "wordgrid/puzzle/written_grid.h"

namespace wordgrid {

// All of these throw a Failure that names the line at fault.
class GridParser {
 public:
  GridParser(common::TextReader reader, const Rules& rules) : reader_(std::move(reader)), rules_(rules) {}
  GridParser(const GridParser&) = delete;
  GridParser& operator=(const GridParser&) = delete;

  // There must be one.
  WrittenGrid parse_first();
  // Empty at the end. A fault after the next --- is not noticed before its turn.
  std::optional<WrittenGrid> parse_next();
  // For a command that takes one grid.
  WrittenGrid parse_only();
  // Whether nothing follows the last grid, not even a separator.
  bool is_at_end() { return ready_.empty() && cursor_.lookahead(1).empty(); }
  // The hook is called whenever more text is needed, which may mean a wait for a pipe.
  void before_reading(std::function<void()> hook) { cursor_.before_refill = std::move(hook); }

 private:
  std::string_view line_at(size_t offset);
  std::string_view take_line_at(size_t& offset);
  bool take_plain_square();
  bool find_section();
  std::string_view filled_line_after(size_t offset);
  size_t measure_section();
  void parse_section();
  common::Place place_of(std::string_view at);

  common::TextReader reader_;
  common::TextCursor cursor_{reader_};
  Rules rules_;
  RemarkOn remark_ = [this](std::string_view at, std::string_view message) {
    reader_.warn(place_of(at).line, ": ", message);
  };
  // Boards that were read together and wait their turn, the next one last.
  std::vector<WrittenGrid> ready_;
  // Where the last board that was read begins, or the second of those that were read together.
  std::string_view latest_row_;
  // Kept for their memory.
  Board square_;
  std::vector<size_t> row_starts_;
  // Whether the text since the last --- was too long to be read in one go.
  bool is_within_section_ = false;
};

inline WrittenGrid parse_grid(common::TextReader reader, const Rules& rules) {
  return GridParser(std::move(reader), rules).parse_only();
}

}  // namespace wordgrid
