#include "wordgrid/input/grid/margins.h"

#include "common/text/counting.h"
#include "common/text/numbers.h"
#include "wordgrid/input/delimited.h"

namespace wordgrid {
namespace {

constexpr size_t no_place = std::string_view::npos;
constexpr std::string_view separators_and_quote = ",;|\"";

size_t letter_count(std::string_view text) {
  size_t letters = 0;
  while (!text.empty()) letters += capital_of(common::take_character(text)) != 0;
  return letters;
}

// `# the board` is a remark, while the # of `# О К` may be a hole.
bool is_remark(std::string_view line) {
  if (!line.starts_with("# ")) return false;
  Fields words = words_of(line, cell_separators, most_fields);
  std::erase_if(words, [](std::string_view word) { return letter_count(word) == 0; });
  return mostly(words, [](std::string_view word) { return letter_count(word) > 1; });
}

// Any line but a blank one, a remark, a title with a colon, a size line or a fence.
bool may_be_row(std::string_view line) {
  line = common::trimmed(line);
  return !line.empty() && !common::is_digit(static_cast<uint8_t>(line[0])) && !line.ends_with(':') &&
         !is_remark(line) && !is_fence(line);
}

// A drawn line is a rule beside a row that has bars or spaces between its cells, if it is as wide as the row.
bool is_rule_beside(std::string_view row, std::string_view line) {
  const auto width = [](std::string_view text) { return common::count_characters(common::trimmed(text)); };
  const bool is_separated = row.find_first_of(",;[") == no_place && !is_drawn_line(row) &&
                            (row.find('|') != no_place || words_of(row, "", 2).size() == 2);
  // Markdown does not care how wide its rule is.
  return is_separated && (width(line) >= width(row) || line.find('|') != no_place);
}

// Without blank lines, remarks, rules, and what Markdown has around code.
std::vector<Line> lines_in(std::string_view text) {
  std::vector<Line> lines;
  bool is_after_gap = true;
  for (LineReader reader(text); !reader.at_end();) {
    const std::string_view line = reader.take_line();
    std::string_view rest = line;
    const bool is_gap =
        take_word(rest, separators_and_quote).empty() || is_remark(common::trimmed(line)) || is_fence(line);
    if (!is_gap) lines.push_back({line, is_after_gap});
    is_after_gap = is_gap;
  }
  // Empty rows may have left several rules above the first row.
  const auto first_row = std::ranges::find_if_not(lines, is_drawn_line, &Line::text) - lines.begin();
  size_t kept = 0;
  for (size_t i = 0; i < lines.size(); ++i) {
    const Line line = lines[i];
    const bool is_last = i + 1 == lines.size();
    const size_t below = std::max(i + 1, static_cast<size_t>(first_row));
    const bool is_rule =
        is_drawn_line(line.text) && ((kept > 0 && is_rule_beside(lines[kept - 1].text, line.text)) ||
                                     (below < lines.size() && is_rule_beside(lines[below].text, line.text)));
    if (!is_rule) {
      lines[kept++] = line;
    } else if (!is_last) {
      lines[i + 1].begins_block |= line.begins_block;
      lines[i + 1].rules_above = line.rules_above + 1;
    }
  }
  lines.resize(kept);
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
  // A lone run of letters may be a row too: if it completes a square, or is as long as rows that have gaps
  // for holes.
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

}  // namespace

bool is_drawn_line(std::string_view line) {
  if (line.empty() || is_within_word<true>(static_cast<uint8_t>(line[0]))) return false;
  line = common::trimmed(common::take_line(line));
  const auto has = [line](std::string_view part) { return line.find(part) != no_place; };
  const bool is_markdown = has("|") && (has("--") || has(":-") || has("-:"));
  return line.find_first_not_of(is_markdown ? "-+=|: " : "-+=|") == no_place &&
         line.find_first_of("-+=") != no_place;
}

bool BoardEnd::is_rule(const std::string& dashes, const std::function<std::string_view()>& line_below) const {
  if (!is_drawn_line(dashes)) return false;
  if (dashes.find_first_not_of('-') != no_place) return true;
  if (dashes == "---" || rows_ > 1) return false;
  if (rows_ == 1 && is_rule_beside(last_row_, dashes)) return true;
  // Dashes begin the next board if they come right below another rule, or below a board on one line such as
  // `abcd`.
  const std::string_view below = line_below();
  const bool is_below_board =
      rows_ == 0 ? !last_row_.empty() : words_of(last_row_, "", 2).size() == 1 && below.find('|') == no_place;
  return !is_below_board && is_rule_beside(below, dashes);
}

LineRole BoardEnd::role_of(std::string_view line, const std::function<std::string_view()>& line_below) {
  std::string_view rest = line;
  const bool has_dashes = take_word(rest, ",;").starts_with("---");
  if (has_dashes && !is_rule(std::string(common::trimmed(line)), line_below)) return LineRole::separator;
  if (has_dashes || is_drawn_line(line)) {
    rows_ = 0;
    return LineRole::drawn;
  }
  if (rows_ < 2 && may_be_row(line)) {
    last_row_ = line;
    ++rows_;
  }
  return LineRole::other;
}

BoardLines lines_of_board(std::string_view text) {
  BoardLines board = {lines_in(text), {}};
  std::vector<Line>& lines = board.lines;
  if (lines.size() > 1 && lines[0].text.find("sep=") < 2) lines.erase(lines.begin());
  if (lines.size() > 1 && begins_with_title(lines)) lines.erase(lines.begin());
  if (!lines.empty()) board.size = size_in(lines[0].text);
  if (board.size) lines.erase(lines.begin());
  return board;
}

}  // namespace wordgrid
