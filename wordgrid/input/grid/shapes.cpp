#include "wordgrid/input/grid/shapes.h"

#include <cmath>
#include <map>
#include <span>

#include "common/text/counting.h"

namespace wordgrid {
namespace {

using common::counted;
using Rows = std::vector<Row>;

constexpr std::string_view boards_advice = "put a line of --- between boards";

// The side of a square of so many cells; 0 if there is none.
size_t side_of_square(size_t cells) {
  const auto side = static_cast<size_t>(std::lround(std::sqrt(static_cast<double>(cells))));
  return side * side == cells ? side : 0;
}

// A run with a QU may be one cell narrower than it looks. So the first row without a QU sets the width, or
// else the shortest row.
size_t width_of(std::span<const Row> rows) {
  size_t width = SIZE_MAX;
  for (const Row& row : rows) {
    if (row.cells() == row.cells_with_qu()) return row.cells();
    width = std::min(width, row.cells());
  }
  return width;
}

bool is_rectangle(std::span<const Row> rows, size_t width) {
  return std::ranges::all_of(rows, [width](const Row& row) { return row.has_width(width); });
}

// If the rows differ, the width that most have, so that a message names the odd one.
size_t usual_width(std::span<const Row> rows) {
  size_t usual = width_of(rows);
  if (is_rectangle(rows, usual)) return usual;
  std::map<size_t, size_t> counts;
  for (const Row& row : rows) {
    if (++counts[row.cells()] > counts[usual]) usual = row.cells();
  }
  return usual;
}

void require_width(std::span<const Row> rows, size_t columns, std::string_view advice) {
  for (const Row& row : rows) {
    if (std::min(row.cells(), row.cells_with_qu()) > longest_side || columns > longest_side) {
      throw too_many_cells(row.source);
    }
    if (row.has_width(columns)) continue;
    throw Fault(row.source, "row has ", counted(row.cells(), row.is_run() ? "letter" : "cell"), ", expected ",
                columns, ", in ", quoted_row(row.source, 20), advice);
  }
}

bool is_square(std::span<const Row> rows) { return rows.size() > 1 && width_of(rows) == rows.size(); }

// Each field as a row of its own, if those are equally wide: `sers patg line`. Otherwise empty.
Rows groups_as_rows(const Row& line) {
  Rows rows;
  if (line.fields < 2 || line.fields > longest_side) return rows;
  for (std::u16string_view rest = line.letters; !rest.empty();) {
    rows.push_back({line.source, std::u16string(take_field(rest)), 1});
  }
  return width_of(rows) > 1 && is_rectangle(rows, width_of(rows)) ? rows : Rows();
}

// Empty unless the line has the cells of a square. If its letters make none, each QU is tried as one cell.
Rows square_of(const Row& line) {
  const bool joins_qu = side_of_square(line.cells()) == 0;
  const size_t side = side_of_square(joins_qu ? line.cells_with_qu() : line.cells());
  if (side < 2) return {};
  Rows rows(side, Row{line.source, {}, side});
  std::u16string_view rest = line.letters;
  size_t tiles = 0;
  for (size_t i = 0; i < side * side; ++i) {
    const size_t run_size = joins_qu && rest.starts_with(u"QU") ? 2 : 1;
    const std::u16string_view cell = line.fields > 1 ? take_field(rest) : rest.substr(0, run_size);
    if (line.fields == 1) rest.remove_prefix(run_size);
    rows[i / side].letters.append(i % side > 0 ? u" " : u"").append(cell);
    tiles += is_tile(cell);
  }
  // If most fields have several letters, they are more likely rows than tiles, and one row lacks a letter.
  return is_over_half(tiles, side * side) ? Rows() : rows;
}

// In `sers patg lin sers` the groups are meant as rows, and one lacks a letter.
void refuse_odd_group(const Row& line) {
  const Fields groups = words_of(line.source, ",;|\"'");
  if (groups.size() != line.fields || !mostly(groups, std::not_fn(is_lone))) return;
  Rows rows;
  for (const std::string_view group : groups) rows.push_back(plain_row(group, group));
  require_width(
      rows, usual_width(rows),
      common::concat("; if the groups are tiles, put the size line 1 ", line.fields, " above them"));
}

Rows rows_of_lone_line(const Row& line) {
  for (const auto reading : {groups_as_rows, square_of}) {
    if (Rows rows = reading(line); !rows.empty()) return rows;
  }
  if (line.cells() > longest_side) throw too_many_cells(line.source);
  if (line.letters.size() - (line.fields - 1) <= 3) return {line};
  refuse_odd_group(line);
  throw Fault(line.source, "the ", counted(line.cells(), line.is_run() ? "letter" : "cell"), " of ",
              quoted_row(line.source), " make no square; join rows by slashes, or put the size line 1 ",
              line.cells(), " above one row");
}

// One row out of line, among lines of unequal length, is a slip. Any other stagger may be a drawing.
void refuse_stagger(std::span<const Row> rows) {
  const auto indent = [](const Row& row) {
    const char* const letters = common::trimmed(row.source).data();
    return common::count_characters({row.source.data(), letters});
  };
  const auto count_unlike = [&](const Row& model) {
    return how_many(rows, [&](const Row& row) { return indent(row) != indent(model); });
  };
  if (count_unlike(rows[0]) == 0 || !std::ranges::all_of(rows, &Row::is_run)) return;
  const bool is_padded = std::ranges::all_of(rows, [&](const Row& row) {
    return common::count_characters(row.source) == common::count_characters(rows[0].source);
  });
  if (!is_padded && (count_unlike(rows.front()) == 1 || count_unlike(rows.back()) == 1)) return;
  throw Fault(std::ranges::max(rows, {}, indent).source,
              "the rows are indented unevenly, so the spaces may be holes; line the rows up", hole_advice);
}

// Lines of 16, 25 or 36 cells, or such as `sers patg line sers`.
void refuse_board_a_line(std::span<const Row> rows) {
  const size_t width = width_of(rows);
  const bool has_usual_size = (width == 16 || width == 25 || width == 36) && rows.size() != width;
  const auto is_square_of_groups = [](const Row& row) {
    return row.fields > 2 && row.letters.size() >= row.fields * row.fields && is_square(groups_as_rows(row));
  };
  if ((has_usual_size && is_rectangle(rows, width)) || std::ranges::all_of(rows, is_square_of_groups)) {
    throw Fault(rows[0].source, "each line may be a board; ", boards_advice, ", or the size line ",
                rows.size(), " ", width, " above one");
  }
}

// Rules stand around a board, below its first row as in Markdown, or between every two rows. Any other may
// part two boards.
void refuse_odd_rules(std::span<const Row> rows) {
  for (size_t i = 1; i < rows.size(); ++i) {
    const size_t expected =
        i == 1 ? std::min<size_t>(rows[1].rules_above, 1) : rows[1].rules_above * rows[2].rules_above;
    if (rows[i].rules_above == expected) continue;
    throw Fault(rows[i].source,
                "lines are drawn between some rows and not others; draw one between every two rows, or ",
                boards_advice);
  }
}

// In `CA TS` above `DO GS` the spaces may be holes.
void refuse_spaces_among_tiles(std::span<const Row> rows) {
  const auto is_as_long = [&](const Row& row) { return row.spaced_length == rows[0].spaced_length; };
  if (rows.size() < 2 || rows[0].spaced_length == 0 || !std::ranges::all_of(rows, is_as_long)) return;
  size_t cells = 0;
  size_t tiles = 0;
  for (const Row& row : rows) {
    for (std::u16string_view rest = row.letters; !rest.empty(); ++cells) {
      const std::u16string_view cell = take_field(rest);
      tiles += is_tile(cell);
    }
  }
  if (!is_half_or_more(tiles, cells)) return;
  throw Fault(rows[0].source,
              "the spaces may be holes, or may separate tiles; write . for a hole, or put the size line ",
              rows.size(), " ", rows[0].fields, " above tiles");
}

// The u of Qu does not count.
bool has_small_letters(const Row& row) {
  char32_t before = 0;
  for (std::string_view rest = row.source; !rest.empty();) {
    const char32_t code = common::take_character(rest);
    if (capital_of(code) != 0 && size_t{capital_of(code)} != code && (code != 'u' || before != 'Q')) {
      return true;
    }
    before = code;
  }
  return false;
}

// `Easy` above four rows of four capitals.
void refuse_title(std::span<const Row> rows) {
  const std::span<const Row> rest = rows.subspan(1);
  if (!is_square(rest) || !is_rectangle(rest, rest.size()) || !has_small_letters(rows[0]) ||
      std::ranges::any_of(rest, has_small_letters)) {
    return;
  }
  throw Fault(rows[0].source, common::excerpt(common::trimmed(rows[0].source)),
              " may be a title or a row; put a colon after a title, or the size line ", rows.size(), " ",
              rest.size(), " above a row");
}

std::vector<std::span<Row>> blocks_of(std::span<Row> rows) {
  std::vector<std::span<Row>> blocks;
  while (!rows.empty()) {
    const auto end =
        std::find_if(rows.begin() + 1, rows.end(), [](const Row& row) { return row.begins_block; });
    blocks.emplace_back(rows.begin(), end);
    rows = {end, rows.end()};
  }
  return blocks;
}

Board board_of(std::span<Row> rows, size_t columns) {
  if (rows.size() > longest_side) throw too_many_rows(rows[longest_side].source);
  require_width(rows, columns, hole_advice);
  return {{std::make_move_iterator(rows.begin()), std::make_move_iterator(rows.end())}, columns};
}

// A size line that fits settles every doubt.
Board board_of_size(Rows& rows, SizeLine size) {
  if (rows.size() == 1 && size.rows > 1) {
    for (const auto reading : {groups_as_rows, square_of}) {
      Rows cut = reading(rows[0]);
      if (cut.size() == size.rows && is_rectangle(cut, size.columns)) return board_of(cut, size.columns);
    }
  }
  const bool may_count_boards = blocks_of(rows).size() > 1 && rows.size() != size.rows;
  const std::string advice =
      may_count_boards ? common::concat("; if the first line counts boards, drop it and ", boards_advice)
                       : "";
  if (rows.size() > size.rows) {
    throw Fault(rows[size.rows].source, "one row too many: the size line says ", size.rows, advice);
  }
  Board board = board_of(rows, size.columns);
  if (rows.size() == size.rows) return board;
  throw Fault(board.rows.back().source, "the grid ends after ", counted(rows.size(), "row"), ", expected ",
              size.rows, advice);
}

}  // namespace

std::vector<Board> boards_in(BoardRows text, bool is_part) {
  Rows& rows = text.rows;
  assert(!rows.empty());
  std::vector<Board> boards;
  const std::vector<std::span<Row>> blocks = blocks_of(rows);
  if (!text.size && !text.is_marked && (is_part || blocks.size() > 1) &&
      std::ranges::all_of(blocks, is_square)) {
    for (const std::span<Row> block : blocks) {
      refuse_stagger(block);
      refuse_odd_rules(block);
      refuse_spaces_among_tiles(block);
      boards.push_back(board_of(block, block.size()));
    }
    return boards;
  }
  if (is_part) {
    throw Fault(rows[std::min(rows.size() - 1, longest_side)].source, too_many_rows({}).what(), "; ",
                boards_advice);
  }
  if (text.size) {
    boards.push_back(board_of_size(rows, *text.size));
    return boards;
  }
  if (!text.is_marked && rows.size() == 1) {
    rows = rows_of_lone_line(rows[0]);
  } else if (!text.is_marked) {
    const size_t tall_blocks = how_many(blocks, [](std::span<Row> block) { return block.size() > 1; });
    if (tall_blocks > 1 && !is_square(rows)) {
      throw Fault(blocks[1][0].source, "blocks between blank lines may be one board or several; ",
                  boards_advice, ", or a size line above one");
    }
    refuse_board_a_line(rows);
    refuse_stagger(rows);
    refuse_title(rows);
  }
  refuse_spaces_among_tiles(rows);
  refuse_odd_rules(rows);
  boards.push_back(board_of(rows, usual_width(rows)));
  return boards;
}

}  // namespace wordgrid
