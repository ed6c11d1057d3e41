#include "wordgrid/input/grid/rows.h"

#include "wordgrid/input/delimited.h"
#include "wordgrid/input/grid/lists.h"
#include "wordgrid/input/literal.h"

namespace wordgrid {
namespace {

constexpr std::string_view sheet_delimiters[] = {",", ";", "\t", "|"};

// Which columns of a sheet are the board's: from the first filled one to the last, unless the size line says
// otherwise. Empty if that fits no choice.
std::vector<bool> board_columns(const std::vector<bool>& filled, std::string_view row,
                                const BoardRows& board) {
  std::vector<bool> span(filled.size());
  std::fill(span.begin() + (std::ranges::find(filled, true) - filled.begin()),
            span.end() - (std::find(filled.rbegin(), filled.rend(), true) - filled.rbegin()), true);
  if (!board.size && span != filled) {
    throw Fault(row, "the board has an empty column in the middle; delete it, or add a size line",
                hole_advice);
  }
  for (const std::vector<bool>& columns : {filled, span, std::vector<bool>(filled.size(), true)}) {
    if (!board.size || how_many(columns, std::identity()) == board.size->columns) return columns;
  }
  return {};
}

// The rows between two filled ones that have only the delimiters of so many fields.
Fields empty_rows_between(const Line& above, const Line& below, std::string_view delimiter, size_t width) {
  Fields rows;
  for (std::string_view gap(above.text.data() + above.text.size(), below.text.data()); !gap.empty();) {
    const std::string_view line = common::take_line(gap);
    const Fields fields = fields_of(line, delimiter, width + 1);
    if (fields.size() == width && count_filled(fields) == 0) rows.push_back(line);
  }
  return rows;
}

// Empty rows are only spacing, unless the size line counts them. The board has its filled rows already.
void add_empty_rows(std::span<const Line> lines, std::string_view delimiter, size_t width, BoardRows& board) {
  const size_t cells = board.rows[0].cells();
  const size_t wanted = board.size ? board.size->rows : cells;
  if (lines.size() >= wanted || cells > longest_side) return;
  std::vector<Row> rows = {board.rows[0]};
  std::string_view first_empty;
  for (size_t i = 1; i < lines.size(); ++i) {
    for (const std::string_view line : empty_rows_between(lines[i - 1], lines[i], delimiter, width)) {
      if (rows.size() == wanted) return;
      if (first_empty.empty()) first_empty = line;
      rows.push_back({line});
      while (rows.back().fields < cells) add_field(rows.back(), "");
    }
    rows.push_back(board.rows[i]);
  }
  if (rows.size() != wanted) return;
  if (!board.size) {
    throw Fault(first_empty, "the board has an empty row in the middle; delete it, or put the size line ",
                cells, " above the board if it is a row of holes");
  }
  board.rows = std::move(rows);
}

// Returns false unless every row has equally many fields, and each is one cell at most.
bool add_sheet(std::span<const Line> lines, std::string_view delimiter, BoardRows& board) {
  if (lines[0].text.find(delimiter) == std::string_view::npos) return false;
  const size_t most = lines.size() == 1 ? most_fields_alone : most_fields;
  std::vector<bool> filled;
  for (const Line& line : lines) {
    const Fields fields = fields_of(line.text, delimiter, most + 1);
    if (fields.size() > most) throw too_many_cells(line.text);
    if (filled.empty()) filled.resize(fields.size());
    if (count_filled(fields) == 0 || fields.size() != filled.size()) return false;
    for (size_t i = 0; i < fields.size(); ++i) {
      if (std::string_view rest = fields[i]; take_word(rest, cell_separators) != fields[i]) return false;
      if (!fields[i].empty()) filled[i] = true;
    }
  }
  const std::vector<bool> columns = board_columns(filled, lines[0].text, board);
  if (columns.empty()) return false;
  for (const Line& line : lines) {
    Row& row = board.rows.emplace_back(Row{line.text});
    const Fields fields = fields_of(line.text, delimiter);
    for (size_t i = 0; i < fields.size(); ++i) {
      if (columns[i]) add_field(row, fields[i]);
    }
  }
  add_empty_rows(lines, delimiter, filled.size(), board);
  return true;
}

// `ab/cd` and `a b, c d` are both two rows of two. Returns false for a line that is neither.
bool add_joined_rows(std::string_view line, BoardRows& board) {
  const bool has_slash = line.find('/') != std::string_view::npos;
  std::vector<Row> rows;
  if (line.find('"') != std::string_view::npos ||
      (!has_slash && !mostly(words_of(line, cell_separators, most_fields), is_lone))) {
    return false;
  }
  for (std::string_view rest = line; !rest.empty() && rows.size() <= longest_side;) {
    const std::string_view part = rest.substr(0, rest.find_first_of(has_slash ? "/" : cell_separators));
    rest.remove_prefix(std::min(part.size() + 1, rest.size()));
    if (!has_slash && part.size() == line.size()) return false;
    if (words_of(part, cell_separators, 1).empty()) continue;
    rows.push_back(plain_row(part, part));
    rows.back().spaced_length = 0;  // On one line nothing is drawn.
    if (!has_slash && (rows.back().fields < 2 || rows.back().fields != rows[0].fields)) return false;
  }
  if (!has_slash && rows.size() < 2) return false;
  board.rows = std::move(rows);
  board.is_marked = true;
  return true;
}

// Each line is a row.
void add_lines(std::span<const Line> lines, BoardRows& board) {
  const auto is_sheet = [&](std::string_view delimiter) { return add_sheet(lines, delimiter, board); };
  if (add_quoted_lines(lines, board) || std::ranges::any_of(sheet_delimiters, is_sheet)) return;
  board.rows.reserve(lines.size());
  for (const Line& line : lines) {
    board.rows.push_back(
        plain_row(line.text, line.text, lines.size() == 1 ? most_fields_alone : most_fields));
  }
}

}  // namespace

BoardRows rows_in(std::string_view text) {
  BoardRows board;
  std::string_view literal = literal_in(text);
  BoardLines framed;
  if (literal.empty() || LiteralReader::begins_series(literal)) {
    framed = lines_of_board(text);
    board.size = framed.size;
    if (framed.lines.empty()) return board;
    literal = literal_in({framed.lines[0].text.data(), text.data() + text.size()});
  }
  const std::span<const Line> lines = framed.lines;
  if (!literal.empty()) {
    if (!add_listed_lines(lines, board)) add_list(literal, board);
  } else if (lines.size() > 1 || board.size || !add_joined_rows(lines[0].text, board)) {
    add_lines(lines, board);
  }
  for (size_t i = 0; !board.is_marked && lines.size() > 1 && i < std::min(lines.size(), board.rows.size());
       ++i) {
    board.rows[i].begins_block = lines[i].begins_block;
    board.rows[i].rules_above = lines[i].rules_above;
  }
  return board;
}

}  // namespace wordgrid
