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
  size_t kept = 0;
  for (size_t i = 0; i < lines.size(); ++i) {
    const Line line = lines[i];
    const bool is_last = i + 1 == lines.size();
    const bool is_rule =
        is_drawn_line(line.text) && ((kept > 0 && is_rule_beside(lines[kept - 1].text, line.text)) ||
                                     (!is_last && is_rule_beside(lines[i + 1].text, line.text)));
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
  const bool is_markdown = line.find('|') != no_place && line.find("--") != no_place;
  return line.find_first_not_of(is_markdown ? "-+=|: " : "-+=|") == no_place &&
         line.find_first_of("-+=") != no_place;
}

bool is_rule_beside(std::string_view row, std::string_view line) {
  const auto width = [](std::string_view text) { return common::count_characters(common::trimmed(text)); };
  const bool is_parted =
      row.find_first_of(",;[") == no_place && !is_drawn_line(row) && words_of(row, "|", 2).size() == 2;
  // Markdown does not care how wide its rule is.
  return is_parted && (width(line) >= width(row) || line.find('|') != no_place);
}

bool may_be_row(std::string_view line) {
  line = common::trimmed(line);
  return !line.empty() && !common::is_digit(static_cast<uint8_t>(line[0])) && !line.ends_with(':') &&
         !is_remark(line) && !is_drawn_line(line) && !is_fence(line);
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
