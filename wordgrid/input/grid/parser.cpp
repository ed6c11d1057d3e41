#include "wordgrid/input/grid/parser.h"

#include <utility>

#include "common/text/counting.h"
#include "common/text/numbers.h"
#include "wordgrid/input/grid/margins.h"

namespace wordgrid {
namespace {

// The largest board takes 12 MB as a list of escaped letters.
constexpr size_t longest_section = size_t{32} << 20;
// With room for titles and a size line.
constexpr size_t most_lines = longest_side + 8;

constexpr std::string_view separator = "---";

// Returns false unless the line is just so many letters, none of which joins another.
bool read_run(std::string_view line, size_t letters, Row& row) {
  row.fields = 1;
  row.letters.resize(letters);
  for (char16_t& letter : row.letters) {
    letter = line.empty() ? u'\0' : cell_letter(common::take_character(line));
    if (letter == 0) return false;
  }
  return line.empty();
}

std::string_view first_word(std::string_view line) { return take_word(line, ",;"); }

std::string_view without_break(std::string_view line) {
  while (!line.empty() && common::is_line_break(line.back())) line.remove_suffix(1);
  return line;
}

}  // namespace

WrittenGrid GridParser::parse_first() {
  std::optional<WrittenGrid> grid = parse_next();
  if (!grid) throw common::Failure(common::exit_bad_input, reader_.name(), ": no grid in it");
  return std::move(*grid);
}

std::optional<WrittenGrid> GridParser::parse_next() try {
  while (ready_.empty()) {
    if (!is_within_section_ && take_plain_square()) return build_grid(square_, rules_, remark_);
    if (!find_section()) return std::nullopt;
    parse_section();
  }
  WrittenGrid grid = std::move(ready_.back());
  ready_.pop_back();
  return grid;
} catch (const Fault& fault) {
  const common::Place place = place_of(fault.at);
  cursor_.fail_at(fault.has_column ? common::concat(place) : common::concat(place.line), fault.what());
}

WrittenGrid GridParser::parse_only() {
  WrittenGrid grid = parse_first();
  if (!ready_.empty() || parse_next()) {
    cursor_.fail_at(place_of(latest_row_).line, "a second board begins here, and only one is expected");
  }
  return grid;
}

// The line that starts so many bytes after the cursor, with its break. Empty at the end.
std::string_view GridParser::line_at(size_t offset) {
  size_t end = offset;
  for (bool is_last = false;;) {
    const std::string_view text = cursor_.buffered().text();
    const size_t size = text.size();
    end += std::strcspn(text.data() + end, "\r\n");  // A NUL stops it too, and the padding is such.
    if (end < size && text[end] == '\0') {
      cursor_.fail_at(place_of(text.substr(end)),
                      "NUL character; is this a binary file, or UTF-16 without a BOM?");
    }
    if (end > longest_section) {
      cursor_.fail_at(cursor_.place().line, "a board of more than ", longest_side, " by ", longest_side,
                      " cells or 32 MiB, which are the limits");
    }
    const std::string_view line_end = text.substr(end, 2);
    if (is_last || line_end.size() == 2 || line_end == "\n") {
      return text.substr(offset, end - offset + (line_end == "\r\n" ? 2 : !line_end.empty()));
    }
    is_last = cursor_.lookahead(size + 1).size() == size;
  }
}

// The same without the break, and moves the offset past it.
std::string_view GridParser::take_line_at(size_t& offset) {
  const std::string_view line = line_at(offset);
  offset += line.size();
  return without_break(line);
}

// The contest's own form has only one reading: perhaps a size, and then a square of letters that ends at ---
// or at the end of the text. If such a board comes next, this passes it and puts it in `square_`.
bool GridParser::take_plain_square() {
  size_t offset = 0;
  std::string_view line = take_line_at(offset);
  if (line == separator) line = take_line_at(offset);
  const std::optional<uint64_t> size = common::parse_whole_number(line);
  if (size) line = take_line_at(offset);
  const size_t side = common::count_characters(line);
  if (side < 2 || side > longest_side || size.value_or(side) != side) return false;
  square_.columns = side;
  square_.rows.resize(side);
  row_starts_.clear();
  size_t end = 0;
  for (Row& row : square_.rows) {
    row_starts_.push_back(static_cast<size_t>(line.data() - cursor_.buffered().text().data()));
    if (!read_run(line, side, row)) return false;
    end = offset;
    line = take_line_at(offset);
  }
  if (line != separator && offset != end) return false;
  // Reading on may have moved the text.
  for (size_t i = 0; i < side; ++i) {
    square_.rows[i].source = cursor_.buffered().text().substr(row_starts_[i], 0);
  }
  latest_row_ = square_.rows[0].source;
  cursor_.skip(end);
  return true;
}

// Passes blank lines and lines of dashes. Returns false at the end.
bool GridParser::find_section() {
  for (std::string_view line; !(line = line_at(0)).empty(); cursor_.skip(line.size())) {
    std::string_view rest = line;
    const std::string_view word = take_word(rest, ",;");
    if (word.empty()) continue;
    if (!word.starts_with("---")) return true;
    if (word.find_first_not_of('-') != std::string_view::npos || !first_word(rest).empty()) {
      if (is_drawn_line(line)) return true;
      cursor_.fail_at(cursor_.place().line, "--- must be alone on its line");
    }
    is_within_section_ = false;
  }
  return false;
}

// The first line after the one at that offset that is not blank. Empty if there is none.
std::string_view GridParser::filled_line_after(size_t offset) {
  std::string_view line;
  do {
    offset += line_at(offset).size();
    line = line_at(offset);
  } while (!line.empty() && first_word(line).empty());
  return without_break(line);
}

// The size of the text up to the next line of dashes that is no rule. But many squares with blank lines
// between them are read some at a time.
size_t GridParser::measure_section() {
  size_t size = 0;
  size_t last_gap = 0;
  BoardEnd end;
  is_within_section_ = false;
  for (size_t lines = 0, line_size = 0;; size += line_size) {
    const std::string_view line = line_at(size);
    line_size = line.size();
    const std::string_view word = first_word(line);
    const bool is_gap = word.empty() || word == "#";
    const LineRole role = end.role_of(without_break(line), [&] { return filled_line_after(size); });
    if (line_size == 0 || role == LineRole::separator) return size;
    if (role == LineRole::drawn) continue;
    is_gap ? last_gap = size : ++lines;
    // A list may have a line for each cell.
    if (lines == most_lines &&
        cursor_.buffered().text().substr(0, size).find_first_of("[{") == std::string_view::npos) {
      is_within_section_ = true;
      return last_gap > 0 ? last_gap : size + line_size;
    }
  }
}

void GridParser::parse_section() {
  const bool continues_section = is_within_section_;
  const size_t size = measure_section();
  const bool is_part = continues_section || is_within_section_;
  const std::string_view text = cursor_.buffered().text().substr(0, size);
  BoardRows rows = rows_in(text);
  if (rows.rows.empty() && rows.size) {
    throw Fault(text, "the grid ends after 0 rows, expected ", rows.size->rows);
  }
  if (rows.rows.empty() && rows.is_marked) throw Fault(text, "no grid in it");
  if (!rows.rows.empty()) {
    const std::vector<Board> boards = boards_in(std::move(rows), is_part);
    for (const Board& board : boards) ready_.push_back(build_grid(board, rules_, remark_));
    std::ranges::reverse(ready_);
    latest_row_ = boards[boards.size() > 1].rows[0].source;
  }
  cursor_.skip(size);
}

common::Place GridParser::place_of(std::string_view at) {
  return cursor_.place_of(cursor_.offset() +
                          static_cast<size_t>(at.data() - cursor_.buffered().text().data()));
}

}  // namespace wordgrid
