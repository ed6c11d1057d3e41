#include "common/text/columns.h"
#include "wordgrid/judge/reports/reports.h"

namespace wordgrid {
namespace {

using common::concat;
using common::display_width;
using common::printable;

constexpr size_t screen_width = 100;

// The size of the longest start of the text that fits.
size_t fitting_size(std::string_view text, size_t width) {
  std::string_view rest = text;
  for (size_t used = 0; !rest.empty(); common::take_character(rest)) {
    used += display_width(rest.substr(0, common::first_character(rest).size));
    if (used > width) break;
  }
  return text.size() - rest.size();
}

std::string paragraph(std::string_view text) {
  const std::string shown = printable(text);
  std::string lines;
  for (std::string_view rest = shown; !rest.empty();) {
    size_t size = fitting_size(rest, screen_width - 4);
    const size_t space = rest.rfind(' ', size);
    if (size < rest.size() && space != std::string_view::npos && space > size / 2) size = space;
    lines += concat(lines.empty() ? "" : "    ", rest.substr(0, size), "\n");
    rest = common::trimmed(rest.substr(size));
  }
  return lines;
}

// The end of a path says most.
std::string short_name(const std::string& entrant) {
  constexpr size_t widest = 30;
  const std::string shown = printable(entrant);
  if (display_width(shown) <= widest) return printable(entrant);
  std::string_view end = shown;
  while (display_width(end) >= widest) common::take_character(end);
  return concat("…", end);
}

// A heading and a cell for each entrant, all equally wide.
using Column = std::vector<std::string>;

Column laid_out_column(const std::vector<std::vector<std::string>>& rows, size_t index, bool to_left) {
  size_t width = 0;
  for (const auto& row : rows) width = std::max(width, display_width(row[index]));
  Column cells;
  for (const auto& row : rows) {
    cells.push_back(to_left ? common::align_left(row[index], width) : common::align_right(row[index], width));
  }
  return cells;
}

// Columns that do not fit go to a further table, which repeats the names.
std::string side_by_side(const Column& names, const std::vector<Column>& columns) {
  std::string text;
  for (size_t next = 0; next < columns.size();) {
    Column rows = names;
    do {
      for (size_t i = 0; i < rows.size(); ++i) rows[i] += "  " + columns[next][i];
    } while (++next < columns.size() &&
             display_width(rows[0]) + 2 + display_width(columns[next][0]) <= screen_width);
    text += '\n';
    for (const std::string& row : rows) text += row.substr(0, row.find_last_not_of(' ') + 1) + "\n";
  }
  return text;
}

// Grids with the same explanation share a line.
std::string notes_on(const Standing& standing, size_t grids) {
  std::vector<std::pair<std::string, std::vector<size_t>>> notes;
  for (size_t grid = 0; grid < standing.attempts.size(); ++grid) {
    const std::string explanation = standing.attempts[grid].explanation();
    auto note = std::ranges::find_if(notes, [&](const auto& other) { return other.first == explanation; });
    if (note == notes.end()) note = notes.insert(note, {explanation, {}});
    note->second.push_back(grid + 1);
  }
  std::string text;
  for (const auto& [explanation, numbers] : notes) {
    if (explanation.empty()) continue;
    std::string where;
    for (const size_t number : numbers) {
      where += concat(where.empty() ? (numbers.size() > 1 ? ", grids " : ", grid ") : " ", number);
    }
    if (numbers.size() == grids) where = grids > 1 ? ", all grids" : "";
    text += paragraph(concat(standing.entrant, where, ": ", explanation));
  }
  return text;
}

}  // namespace

std::string table_report(const Results& results) {
  std::string text;
  for (const std::string& notice : results.notices()) text += paragraph(notice);
  for (const auto& [name, value] : results.all_settings()) text += paragraph(concat(name, ": ", value));
  for (size_t i = 0; i < results.grids.size(); ++i) {
    text += paragraph(
        concat("Grid ", i + 1, ": ", results.grids[i].path, ", ", results.grids[i].best_in_words()));
  }

  std::vector<std::vector<std::string>> rows = results.standings_rows();
  for (auto& row : rows) row[1] = short_name(row[1]);
  Column names = laid_out_column(rows, 0, false);
  const Column entrants = laid_out_column(rows, 1, true);
  for (size_t i = 0; i < names.size(); ++i) names[i] += "  " + entrants[i];
  std::vector<Column> columns;
  for (size_t i = 2; i < rows[0].size(); ++i) columns.push_back(laid_out_column(rows, i, false));
  text += side_by_side(names, columns);

  std::string notes;
  for (const Standing& standing : results.standings) notes += notes_on(standing, results.grids.size());
  return notes.empty() ? text : text + "\n" + notes;
}

}  // namespace wordgrid
