#include "wordgrid/input/grid/parser.h"

#include <utility>

#include "wordgrid/input/grid/builder.h"
#include "wordgrid/input/grid/margins.h"

namespace wordgrid {
namespace {

// The largest board takes 12 MB as a list of escaped letters.
constexpr size_t longest_section = size_t{32} << 20;
// With room for titles and a size line.
constexpr size_t most_lines = longest_side + 8;

std::string_view first_word(std::string_view line) { return take_word(line, ",;"); }

std::string_view without_break(std::string_view line) { return common::take_line(line); }

}  // namespace

WrittenGrid GridParser::parse_first() {
  std::optional<WrittenGrid> grid = parse_next();
  if (!grid) throw common::Failure(common::exit_bad_input, reader_.name(), ": no grid in it");
  return std::move(*grid);
}

std::optional<WrittenGrid> GridParser::parse_next() {
  while (ready_.empty()) {
    if (!find_section()) return std::nullopt;
    parse_section();
  }
  WrittenGrid grid = std::move(ready_.back());
  ready_.pop_back();
  return grid;
}

WrittenGrid GridParser::parse_only() {
  WrittenGrid grid = parse_first();
  if (!ready_.empty() || parse_next()) {
    cursor_.fail_at(line_, "a second board begins here, and only one is expected");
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

// Whether the line of dashes at that offset is a rule within a drawn board. So many rows lie above it since
// the last rule, and the last of them is at `row_above`.
bool GridParser::is_rule(size_t offset, size_t rows, size_t row_above) {
  const std::string dashes(common::trimmed(without_break(line_at(offset))));
  if (!is_drawn_line(dashes)) return false;
  if (dashes.find_first_not_of('-') != std::string::npos) return true;
  if (dashes == "---" || rows > 1) return false;
  const std::string above(rows == 1 ? without_break(line_at(row_above)) : "");
  if (is_rule_beside(above, dashes)) return true;
  std::string_view below;
  do {
    offset += line_at(offset).size();
    below = line_at(offset);
  } while (!below.empty() && first_word(below).empty());
  // Dashes begin the next board if they come right below another rule, or below a board on one line such as
  // `abcd`.
  const bool is_below_board =
      rows == 0 ? row_above != SIZE_MAX
                : words_of(above, "", 2).size() == 1 && below.find('|') == std::string_view::npos;
  return !is_below_board && is_rule_beside(without_break(below), dashes);
}

// The size of the text up to the next line of dashes that is no rule. But many squares with blank lines
// between them are read some at a time.
size_t GridParser::measure_section() {
  size_t size = 0;
  size_t last_gap = 0;
  size_t last_row = SIZE_MAX;
  size_t rows_since_rule = 0;
  is_within_section_ = false;
  for (size_t lines = 0, line_size = 0;; size += line_size) {
    const std::string_view line = line_at(size);
    const std::string_view word = first_word(line);
    line_size = line.size();
    if (word.starts_with("---") ? !is_rule(size, rows_since_rule, last_row) : line.empty()) return size;
    // `is_rule` may have moved the text, so the line is looked up anew.
    const std::string_view text = cursor_.buffered().text().substr(size, line_size);
    if (is_drawn_line(text)) {
      rows_since_rule = 0;
      continue;
    }
    if (rows_since_rule < 2 && may_be_row(without_break(text))) {
      last_row = size;
      ++rows_since_rule;
    }
    word.empty() || word == "#" ? last_gap = size : ++lines;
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
  const auto remark = [this](std::string_view at, std::string_view message) {
    reader_.warn(place_of(at).line, ": ", message);
  };
  try {
    BoardRows rows = rows_in(text);
    if (rows.rows.empty() && rows.size) {
      throw Fault(text, "the grid ends after 0 rows, expected ", rows.size->rows);
    }
    if (rows.rows.empty() && rows.is_marked) throw Fault(text, "no grid in it");
    if (!rows.rows.empty()) {
      const std::vector<Board> boards = boards_in(std::move(rows), is_part);
      for (const Board& board : boards) ready_.push_back(build_grid(board, rules_, remark));
      std::ranges::reverse(ready_);
      line_ = place_of(boards[boards.size() > 1].rows[0].source).line;
    }
  } catch (const Fault& fault) {
    const common::Place place = place_of(fault.at);
    cursor_.fail_at(fault.has_column ? common::concat(place) : common::concat(place.line), fault.what());
  }
  cursor_.skip(size);
}

common::Place GridParser::place_of(std::string_view at) {
  return cursor_.place_of(cursor_.offset() +
                          static_cast<size_t>(at.data() - cursor_.buffered().text().data()));
}

}  // namespace wordgrid
