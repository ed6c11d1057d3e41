#include "wordgrid/input/grid/lists.h"

#include "common/text/counting.h"
#include "wordgrid/input/literal.h"

namespace wordgrid {
namespace {

struct QuotedText {
  std::string_view source;
  std::string text;
};

// In ["кот  ", " сар "] and ["к т", "сар"] the spaces are holes. In ["к о т", "с а р"] they part the cells.
bool spaces_are_holes(const std::vector<QuotedText>& rows) {
  const auto length = [](const QuotedText& row) { return common::count_characters(row.text); };
  const auto cells = [](const QuotedText& row) { return plain_row(row.source, row.text).cells(); };
  const auto all_agree = [&rows](const auto& measure) {
    return std::ranges::all_of(
        rows, [&, first = measure(rows[0])](const QuotedText& row) { return measure(row) == first; });
  };
  const auto has_edge_space = [](const QuotedText& row) {
    return row.text.front() == ' ' || row.text.back() == ' ';
  };
  return length(rows[0]) > 1 && all_agree(length) &&
         (std::ranges::any_of(rows, has_edge_space) || !all_agree(cells));
}

void add_quoted_rows(std::vector<QuotedText> strings, BoardRows& board) {
  if (strings.size() > longest_side) throw too_many_rows(strings[longest_side].source);
  const bool has_holes = spaces_are_holes(strings);
  for (auto& [source, text] : strings) {
    if (has_holes) std::ranges::replace(text, ' ', '.');
    board.rows.push_back(plain_row(source, text));
  }
}

// A null is an empty string, which is a hole.
std::string_view cell_text(const Item& item, std::string& room) {
  if (item.value == "null" || item.value == "None") return {};
  if (item.is_string() && item.key.empty()) return text_of(item.value, room);
  throw Fault(item.value, "expected letters in quotes, found ", common::excerpt(item.value));
}

void refuse_text_after(LiteralReader& reader) {
  std::string_view rest = reader.rest();
  if (const std::string_view word = take_word(rest, ";"); !word.empty() && !is_fence(word)) {
    throw Fault(word, "text after the end of the list; a line of --- separates boards");
  }
}

// The literal itself, or the one list among the values of an object.
std::string_view board_list(std::string_view literal) {
  LiteralReader reader(literal);
  Item item;
  if (!reader.next(item) || item.key.empty()) return literal;
  Fields lists;
  do {
    if (item.value == "[") lists.emplace_back(item.value.data(), literal.data() + literal.size());
    if (item.is_nested()) reader.leave();
  } while (lists.size() < 2 && reader.next(item));
  if (lists.size() != 1) {
    throw Fault(literal, "the object has ", lists.empty() ? "no list" : "several lists",
                ", and the board must be its only one");
  }
  refuse_text_after(reader);
  return lists[0];
}

}  // namespace

void add_list(std::string_view literal, BoardRows& board) {
  const std::string_view list = board_list(literal);
  LiteralReader reader(list);
  std::vector<QuotedText> strings;
  std::string room;
  bool is_flat = true;
  while (reader.is_inside()) {
    std::span<const Item> items = reader.next_row(longest_side + 1);
    if (items.empty()) break;
    const std::string_view source(items[0].value.data(), reader.passed());
    is_flat &= !items[0].is_nested();
    items = items.subspan(items[0].is_nested());
    if (items.empty()) throw Fault(source, "row has no cells");
    if (items.size() > longest_side) throw too_many_cells(source);
    if (board.rows.size() == longest_side || strings.size() == most_fields_alone) throw too_many_rows(source);
    // ["кот"] is as good as "кот".
    if (items.size() == 1 && board.rows.empty()) {
      strings.push_back({source, std::string(cell_text(items[0], room))});
      continue;
    }
    if (!strings.empty()) throw Fault(source, "row has ", items.size(), " cells, but the row above has one");
    Row& row = board.rows.emplace_back(Row{source});
    for (const Item& item : items) add_field(row, common::trimmed(cell_text(item, room)));
  }
  if (list.data() == literal.data()) refuse_text_after(reader);

  const auto is_cell = [](const QuotedText& string) { return is_lone(common::trimmed(string.text)); };
  board.is_marked = !is_flat || strings.size() <= 3 || !mostly(strings, is_cell);
  if (!board.is_marked) {
    Row& row = board.rows.emplace_back(Row{list});
    for (const QuotedText& cell : strings) add_field(row, common::trimmed(cell.text));
  } else if (!strings.empty()) {
    add_quoted_rows(std::move(strings), board);
  }
}

bool add_listed_lines(std::span<const Line> lines, BoardRows& board) {
  if (lines.size() < 2) return false;
  std::vector<Row> rows;
  std::string room;
  for (const Line& line : lines) {
    const std::string_view text = common::trimmed(line.text);
    if (!opens(text[0]) || text.find_first_of("]})") != text.size() - 1) return false;
    Row& row = rows.emplace_back(Row{line.text});
    size_t tiles = 0;
    LiteralReader reader(text);
    for (Item item; reader.next(item);) {
      if (item.is_nested() || !item.key.empty()) return false;
      if (row.fields == longest_side) throw too_many_cells(line.text);
      const std::string_view cell = common::trimmed(cell_text(item, room));
      tiles += !cell.empty() && !is_lone(cell);
      add_field(row, cell);
    }
    // If most strings have several letters, they are the rows of a board, and not its cells.
    if (row.fields == 0 || is_over_half(tiles, row.fields)) return false;
  }
  board.rows = std::move(rows);
  return true;
}

bool add_quoted_lines(std::span<const Line> lines, BoardRows& board) {
  std::vector<QuotedText> strings;
  for (const Line& line : lines) {
    std::string_view text = common::trimmed(line.text);
    if (text.ends_with(',')) text.remove_suffix(1);
    if (text.find_first_of("\"'") != 0 || text.find(text[0], 1) != text.size() - 1) return false;
    strings.push_back({line.text, std::string(text.substr(1, text.size() - 2))});
  }
  add_quoted_rows(std::move(strings), board);
  return true;
}

}  // namespace wordgrid
