#include "wordgrid/input/grid/rows.h"

#include <utility>

#include "common/text/counting.h"
#include "common/text/numbers.h"
#include "common/text/text_cursor.h"
#include "wordgrid/input/delimited.h"
#include "wordgrid/input/literal.h"

namespace wordgrid {
namespace {

constexpr size_t no_place = std::string_view::npos;
// Beside blanks.
constexpr std::string_view cell_separators = ",;|";
constexpr std::string_view separators_and_quote = ",;|\"";
constexpr std::string_view sheet_delimiters[] = {",", ";", "\t", "|"};
// A row is not read far past the limit. A lone row may be a whole square.
constexpr size_t most_fields = 2 * longest_side;
constexpr size_t most_fields_alone = longest_side * longest_side + 1;

// ---- Cells

void append_sign(Row& row, std::string_view written, char32_t code) {
  if (code == '_' || code == hole || code == blank || code == either) {
    row.letters += code == '_' ? hole : static_cast<char16_t>(code);
  } else if (append_letter(row.letters, code)) {
    if (row.letters.back() != 'i') row.letters.back() = capital_of(row.letters.back());
  } else {
    // Text that had escapes is a copy, and has no place of its own.
    const bool is_in_source = common::lies_in(written, row.source);
    const bool is_like_hole = std::u32string_view(U"-–—#*").find(code) != no_place;
    Fault fault(is_in_source ? written : row.source, common::describe(code), " is not a letter",
                is_like_hole ? hole_advice : "");
    fault.has_column = is_in_source;
    throw Fault(fault);
  }
}

// An empty field is a hole.
void add_field(Row& row, std::string_view text) {
  if (text.size() > 8 * most_fields_alone) throw too_many_cells(row.source);
  if (row.fields++ > 0) row.letters += ' ';
  if (text.empty()) row.letters += hole;
  while (!text.empty()) {
    const std::string_view written = text;
    const char32_t code = common::take_character(text);
    // The capital of i is not known until the whole grid is.
    const char16_t capital = code == 'i' ? u'i' : is_jamo(code) ? u'\0' : capital_of(code);
    capital != 0 ? row.letters.push_back(capital) : append_sign(row, written, code);
  }
}

Row plain_row(std::string_view source, std::string_view text, size_t most = most_fields) {
  Row row = {source};
  row.letters.reserve(std::min(text.size(), longest_side));
  for (std::string_view word; !(word = take_word(text, cell_separators)).empty();) {
    if (row.fields == most) throw too_many_cells(source);
    add_field(row, word);
  }
  if (row.fields == 0) throw Fault(source, "row has no cells");
  return row;
}

size_t letter_count(std::string_view text) {
  size_t letters = 0;
  while (!text.empty()) letters += capital_of(common::take_character(text)) != 0;
  return letters;
}

// One letter, a blank, a hole or an either/or cell.
bool is_lone(std::string_view cell) {
  return cell == "?" || cell == "." || cell == "_" || letters_in(cell.substr(0, cell.find('/'))).size() == 1;
}

// ---- Strings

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

// ---- Lists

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

// Of lists of cells, of rows, or of the cells of a square.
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

// ---- Lines

struct Line {
  std::string_view text;
  bool begins_block;
};

// `# the board` is a remark, while the # of `# О К` may be a hole.
bool is_remark(std::string_view line) {
  if (!line.starts_with("# ")) return false;
  Fields words = words_of(line, cell_separators, most_fields);
  std::erase_if(words, [](std::string_view word) { return letter_count(word) == 0; });
  return mostly(words, [](std::string_view word) { return letter_count(word) > 1; });
}

// Without blank lines, remarks, and what Markdown has around code and below a table's first row.
std::vector<Line> lines_in(std::string_view text) {
  std::vector<Line> lines;
  bool is_after_gap = true;
  for (LineReader reader(text); !reader.at_end();) {
    const std::string_view line = reader.take_line();
    if (line.starts_with('|') && line.find("--") != no_place && letter_count(line) == 0) continue;
    std::string_view rest = line;
    const bool is_gap =
        take_word(rest, separators_and_quote).empty() || is_remark(common::trimmed(line)) || is_fence(line);
    if (!is_gap) lines.push_back({line, is_after_gap});
    is_after_gap = is_gap;
  }
  return lines;
}

// `Board:`, or the one filled field of a first row that is above rows with several.
bool begins_with_title(std::span<const Line> lines) {
  const std::string_view first = lines[0].text;
  const Fields words = words_of(first, separators_and_quote, most_fields);
  if (words.back().ends_with(':')) return true;
  const auto count_cells = [](const Line& line) {
    return words_of(line.text, separators_and_quote, most_fields).size();
  };
  const auto has_several = [&](const Line& line) { return count_cells(line) > 1; };
  const std::span<const Line> rows = lines.subspan(1);
  if (rows.size() < 2 || letter_count(first) <= 2 || mostly(words, is_lone) ||
      !(has_several(rows.front()) || has_several(rows.back())) || !mostly(rows, has_several)) {
    return false;
  }
  const Line& below = *std::ranges::find_if(rows, has_several);
  const size_t sign = below.text.find_first_of(",;\t|");
  const Fields fields = sign == no_place ? words : fields_of(first, below.text.substr(sign, 1), most_fields);
  // A run may be a row too: the one that completes a square, or one as long as rows that have gaps for holes.
  const size_t letters = letters_in(words[0]).size();
  const bool is_row =
      fields.size() == 1 && ((letters == count_cells(below) && letters == lines.size()) ||
                             (sign == no_place && letters == common::count_characters(below.text)));
  return count_filled(fields) == 1 && !is_row;
}

std::optional<SizeLine> size_in(std::string_view line) {
  const Fields words = words_of(line, separators_and_quote, 3);
  if (!common::is_digit(common::first_character(words[0]).code)) return std::nullopt;
  if (words.size() > 2 || !std::ranges::all_of(words, [](std::string_view word) {
        return word.find_first_not_of("0123456789") == no_place;
      })) {
    throw Fault(line, "the size line must be N or ROWS COLS");
  }
  const auto side = [line](std::string_view word) {
    const uint64_t number = common::parse_whole_number(word).value_or(0);
    if (number == 0 || number > longest_side) throw Fault(line, "the size must be from 1 to ", longest_side);
    return static_cast<size_t>(number);
  };
  return SizeLine{side(words.front()), side(words.back())};
}

// A row in quotes on each line, for the sake of its spaces. Returns false if some line is anything else.
bool add_quoted_lines(std::span<const Line> lines, BoardRows& board) {
  std::vector<QuotedText> strings;
  for (const Line& line : lines) {
    std::string_view text = common::trimmed(line.text);
    if (text.ends_with(',')) text.remove_suffix(1);
    if (text.find_first_of("\"'") != 0 || text.find(text[0], 1) != text.size() - 1) return false;
    strings.push_back({line.text, std::string(text.substr(1, text.size() - 2))});
  }
  add_quoted_rows(std::move(strings), board);
  for (size_t i = 0; i < lines.size(); ++i) board.rows[i].begins_block = lines[i].begins_block;
  return true;
}

// Which columns of a sheet are the board's: from the first filled one to the last, unless the size line says
// otherwise. Empty if that fits no choice.
std::vector<bool> board_columns(const std::vector<bool>& filled, std::string_view row,
                                const BoardRows& board) {
  std::vector<bool> span(filled.size());
  std::fill(span.begin() + (std::ranges::find(filled, true) - filled.begin()),
            span.end() - (std::find(filled.rbegin(), filled.rend(), true) - filled.rbegin()), true);
  if (!board.size && span != filled) {
    throw Fault(row, "an empty column lies inside; delete it, or add a size line", hole_advice);
  }
  for (const std::vector<bool>& columns : {filled, span, std::vector<bool>(filled.size(), true)}) {
    if (!board.size || how_many(columns, std::identity()) == board.size->columns) return columns;
  }
  return {};
}

// Returns false unless every row has equally many fields, and each is one cell at most.
bool add_sheet(std::span<const Line> lines, std::string_view delimiter, BoardRows& board) {
  if (lines[0].text.find(delimiter) == no_place) return false;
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
    Row& row = board.rows.emplace_back(Row{.source = line.text, .begins_block = line.begins_block});
    const Fields fields = fields_of(line.text, delimiter);
    for (size_t i = 0; i < fields.size(); ++i) {
      if (columns[i]) add_field(row, fields[i]);
    }
  }
  return true;
}

// `ab/cd` and `a b, c d` are both two rows of two. Returns false for a line that is neither.
bool add_joined_rows(std::string_view line, BoardRows& board) {
  const bool has_slash = line.find('/') != no_place;
  std::vector<Row> rows;
  if (line.find('"') != no_place ||
      (!has_slash && !mostly(words_of(line, cell_separators, most_fields), is_lone))) {
    return false;
  }
  for (std::string_view rest = line; !rest.empty() && rows.size() <= longest_side;) {
    const std::string_view part = rest.substr(0, rest.find_first_of(has_slash ? "/" : cell_separators));
    rest.remove_prefix(std::min(part.size() + 1, rest.size()));
    if (!has_slash && part.size() == line.size()) return false;
    if (words_of(part, cell_separators, 1).empty()) continue;
    rows.push_back(plain_row(part, part));
    if (!has_slash && (rows.back().fields < 2 || rows.back().fields != rows[0].fields)) return false;
  }
  if (!has_slash && rows.size() < 2) return false;
  board.rows = std::move(rows);
  board.is_marked = true;
  return true;
}

}  // namespace

BoardRows rows_in(std::string_view text) {
  BoardRows board;
  if (const std::string_view literal = literal_in(text); !literal.empty()) {
    add_list(literal, board);
    return board;
  }
  const std::vector<Line> all_lines = lines_in(text);
  std::span<const Line> lines = all_lines;
  if (lines.size() > 1 && lines[0].text.find("sep=") < 2) lines = lines.subspan(1);
  if (lines.size() > 1 && begins_with_title(lines)) lines = lines.subspan(1);
  if (!lines.empty()) board.size = size_in(lines[0].text);
  lines = lines.subspan(board.size.has_value());
  if (lines.empty()) return board;

  const std::string_view literal = literal_in({lines[0].text.data(), text.data() + text.size()});
  if (!literal.empty()) {
    add_list(literal, board);
    return board;
  }
  const auto is_sheet = [&](std::string_view delimiter) { return add_sheet(lines, delimiter, board); };
  if ((lines.size() == 1 && !board.size && add_joined_rows(lines[0].text, board)) ||
      add_quoted_lines(lines, board) || std::ranges::any_of(sheet_delimiters, is_sheet)) {
    return board;
  }
  board.rows.reserve(lines.size());
  for (const Line& line : lines) {
    board.rows.push_back(
        plain_row(line.text, line.text, lines.size() == 1 ? most_fields_alone : most_fields));
    board.rows.back().begins_block = line.begins_block;
  }
  return board;
}

size_t Row::cells_with_qu() const {
  size_t count = cells();
  for (size_t i = 1; is_run() && i < letters.size(); ++i) count -= letters[i - 1] == 'Q' && letters[i] == 'U';
  return count;
}

std::u16string_view take_field(std::u16string_view& letters) {
  const std::u16string_view field = letters.substr(0, letters.find(' '));
  letters.remove_prefix(std::min(field.size() + 1, letters.size()));
  return field;
}

Fault too_many_cells(std::string_view row) {
  return Fault(row, "row has more than ", longest_side, " cells, which is the limit");
}

Fault too_many_rows(std::string_view row) {
  return Fault(row, "more than ", longest_side, " rows, which is the limit");
}

}  // namespace wordgrid
