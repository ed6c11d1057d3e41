#include "wordgrid/input/grid_parser.h"

#include <algorithm>

#include "common/text/text_cursor.h"
#include "wordgrid/input/grid_forms.h"

namespace wordgrid {
namespace {

constexpr bool is_separator(char32_t code) { return common::is_blank(code) || code == ',' || code == ';'; }
constexpr bool ends_row(char32_t code) { return code == '\n' || code == common::end_of_text; }

// The plain form: an optional size line, and then a row a line.
class PlainGridReader {
 public:
  PlainGridReader(common::TextReader& reader, GridBuilder& grid)
      : reader_(reader), cursor_(reader), grid_(grid) {}

  void read() {
    const bool has_size = find_next_line() && common::is_digit(cursor_.peek());
    if (has_size) read_size_line();
    std::vector<size_t> blocks;
    bool separated = false;
    for (uint64_t before = 0; find_next_line(); before = grid_.line) {
      if (blocks.empty() || grid_.line > before + 1) blocks.push_back(0);
      ++blocks.back();
      separated = read_row();
    }
    if (has_size || blocks.empty()) return;
    if (blocks == std::vector<size_t>{1} && !separated && side_of_square(run_.size()) > 1) {
      reader_.warn(grid_.line, ": warning: these ", run_.size(),
                   " letters are one row; for a square, pass them to --board");
    }
    if (blocks.size() > 1 && blocks[0] > 1 && std::ranges::min(blocks) == std::ranges::max(blocks)) {
      reader_.warn(" warning: ", blocks.size(),
                   " equal blocks of rows are one grid, since a blank line is no separator "
                   "like ---; give each board a file of its own");
    }
  }

 private:
  // Returns whether the line goes on.
  bool skip_separators() {
    while (is_separator(cursor_.peek())) cursor_.advance();
    return !ends_row(cursor_.peek());
  }

  bool find_next_line() {
    while (!skip_separators()) {
      if (!cursor_.take('\n')) return false;
      ++next_line_;
    }
    grid_.line = next_line_;
    return true;
  }

  size_t read_side() {
    if (!common::is_digit(cursor_.peek())) grid_.fail("the size line must be N or ROWS COLS");
    size_t side = 0;
    for (; common::is_digit(cursor_.peek()) && side <= longest_side; cursor_.advance()) {
      side = 10 * side + (cursor_.peek() - '0');
    }
    return side;
  }

  void read_size_line() {
    const size_t rows = read_side();
    grid_.declare_size(rows, rows <= longest_side && skip_separators() ? read_side() : rows);
    if (skip_separators()) grid_.fail("the size line must be N or ROWS COLS");
  }

  // Reads up to the next separator.
  void read_run() {
    run_.clear();
    for (char32_t code = cursor_.peek(); capital_of(code) != 0 || !(is_separator(code) || ends_row(code));
         code = cursor_.peek()) {
      grid_.append(run_, code, [this] { return cursor_.place(); });
      if (run_.size() > 2 * longest_side) {
        grid_.fail("row has more than ", longest_side, " cells, which is the limit");
      }
      cursor_.advance();
    }
  }

  // Returns whether its cells are separated.
  bool read_row() {
    read_run();
    if (!skip_separators()) {
      grid_.add_unseparated_row(run_);
      return false;
    }
    for (grid_.add_cell(run_); skip_separators(); grid_.add_cell(run_)) read_run();
    grid_.end_row();
    return true;
  }

  const common::TextReader& reader_;
  common::TextCursor cursor_;
  GridBuilder& grid_;
  std::u16string run_;
  uint64_t next_line_ = 1;
};

// The other forms need the whole text. Returns false if its start rules them out, or if it is too long for
// them.
bool read_whole_unless_plain(common::TextReader& reader) {
  constexpr size_t sample_size = 4096;
  constexpr size_t largest = size_t{32} << 20;
  while (reader.text().size() < sample_size && reader.refill(0)) continue;
  const std::string_view sample = reader.text().substr(0, sample_size);
  const auto has = [sample](char byte) { return sample.find(byte) != std::string_view::npos; };
  const size_t first = std::min(sample.find_first_not_of(" \r\n"), sample.size());
  const bool may_be_one_line =
      sample.find_first_not_of(" \r\n", sample.find_first_of("\r\n", first)) == std::string_view::npos;
  if (has('\0') || !(may_be_one_line || std::ranges::any_of(std::string_view("[\",;\t\xC2"), has))) {
    return false;
  }
  while (reader.text().size() <= largest) {
    if (!reader.refill(0)) return true;
  }
  return false;
}

}  // namespace

WrittenGrid parse_grid(common::TextReader reader, const Rules& rules) {
  GridBuilder grid(reader, rules);
  if (!read_whole_unless_plain(reader) || !read_published_grid(reader.text(), grid)) {
    PlainGridReader(reader, grid).read();
  }
  return grid.finish();
}

WrittenGrid parse_typed_board(const common::TextReader& source, std::string_view text, const Rules& rules) {
  GridBuilder grid(source, rules);
  read_typed_board(text, grid);
  return grid.finish();
}

}  // namespace wordgrid
