#include "wordgrid/input/grid/builder.h"

#include <array>
#include <numeric>

#include "common/text/text_cursor.h"

namespace wordgrid {
namespace {

bool is_either_of_letters(std::u16string_view cell) {
  for (size_t i = 0; i < cell.size(); ++i) {
    if ((cell[i] == either) != (i % 2 == 1)) return false;
  }
  return cell.size() % 2 == 1;
}

void check_long_cell(std::u16string_view cell, const Row& row) {
  const auto has = [cell](char16_t sign) { return cell.find(sign) != std::u16string_view::npos; };
  if (has(hole)) throw Fault(row.source, "a hole (.) must be a cell of its own");
  if (has(blank)) throw Fault(row.source, "a blank (?) must be a cell of its own");
  if (has(either) && !is_either_of_letters(cell)) {
    throw Fault(row.source, "a slash must stand between single letters, in a separated cell such as A/B");
  }
  if (cell.size() > (has(either) ? 2 * longest_tile : longest_tile)) {
    throw Fault(row.source, "a cell has more than ", longest_tile, " letters, the limit");
  }
}

// Each once, and without the signs of blanks and either/or cells.
std::u16string different_letters(std::u16string_view capitals) {
  // A bit for each letter. Clearing it all would take longer than reading a small board.
  std::array<uint64_t, letters_end / 64> seen;
  for (const char16_t capital : capitals) seen[capital / 64] = 0;
  seen[0] = uint64_t{1} << blank | uint64_t{1} << either;
  std::u16string letters;
  letters.reserve(std::min(capitals.size(), most_letters));
  for (const char16_t capital : capitals) {
    const uint64_t bit = uint64_t{1} << capital % 64;
    if ((seen[capital / 64] & bit) != 0) continue;
    seen[capital / 64] |= bit;
    letters += capital;
  }
  return letters;
}

class GridBuilder {
 public:
  GridBuilder(const Board& board, const Rules& rules) : rules_(rules) {
    grid_.rows = board.rows.size();
    grid_.columns = board.columns;
    grid_.capitals.reserve(grid_.rows * grid_.columns + 1);
    grid_.starts.resize(grid_.rows * grid_.columns + 1);
    for (const Row& row : board.rows) row.is_run() ? add_run(row) : add_fields(row);
    assert(cells_ + 1 == grid_.starts.size());
    if (const auto run = std::ranges::find_if(board.rows, &Row::is_run);
        has_tiles_ && run != board.rows.end()) {
      throw Fault(run->source, "cells must be separated in a grid that has tiles", hole_advice);
    }
  }

  WrittenGrid finish(const Row& last_row) {
    grid_.letters = different_letters(grid_.capitals);
    const auto has = [this](char16_t letter) { return grid_.letters.find(letter) != std::u16string::npos; };
    grid_.is_turkish = rules_.turkish || has(u'İ') || has(u'ı');
    if (has('i') || has(u'ı')) {
      std::ranges::replace(grid_.capitals, u'i', grid_.is_turkish ? u'İ' : u'I');
      std::ranges::replace(grid_.capitals, u'ı', u'I');
      grid_.letters = different_letters(grid_.capitals);
    }
    if (grid_.letters.size() > most_letters) {
      throw Fault(last_row.source, "more than ", most_letters, " different letters, which is the limit");
    }
    return std::move(grid_);
  }

 private:
  void add_fields(const Row& row) {
    for (std::u16string_view rest = row.letters; !rest.empty();) {
      const std::u16string_view cell = take_field(rest);
      if (cell.size() > 1 || cell[0] == either) check_long_cell(cell, row);
      has_tiles_ |= is_tile(cell);
      add_cell(cell);
    }
  }

  void add_run(const Row& row) {
    std::u16string_view rest = row.letters;
    // Most rows have no sign and no Q, and need no check for each cell.
    if (std::ranges::all_of(rest, [](char16_t capital) { return capital >= 'A' && capital != 'Q'; })) {
      std::iota(&grid_.starts[cells_ + 1], &grid_.starts[cells_ + 1] + rest.size(), grid_.starts[cells_] + 1);
      cells_ += rest.size();
      grid_.capitals += rest;
      return;
    }
    for (size_t size = 0; !rest.empty(); rest.remove_prefix(size)) {
      size = row.letters.size() > grid_.columns && rest.starts_with(u"QU") ? 2 : 1;
      add_cell(rest.substr(0, size));
    }
  }

  void add_cell(std::u16string_view cell) {
    if (rules_.qu && cell == u"Q") cell = u"QU";
    if (cell[0] != hole) grid_.capitals += cell;
    grid_.has_choices |= is_choice(cell);
    grid_.starts[++cells_] = static_cast<uint32_t>(grid_.capitals.size());
  }

  const Rules& rules_;
  WrittenGrid grid_;
  size_t cells_ = 0;
  bool has_tiles_ = false;
};

// Mends letters that were typed on the wrong keyboard layout, such as a Latin O among Cyrillic cells.
void read_twins(WrittenGrid& grid, const Board& board, const RemarkOn& remark) {
  struct Script {
    const char* name;
    bool (*has)(char32_t);
    std::u16string_view twins;
  };
  constexpr Script latin = {"Latin", is_latin, latin_twins};
  constexpr Script cyrillic = {"Cyrillic", is_cyrillic, cyrillic_twins};
  const auto may_be_slips = [&grid](const Script& script) {
    return std::ranges::all_of(grid.letters, [&script](char16_t letter) {
      return !script.has(letter) || script.twins.find(letter) != std::u16string_view::npos;
    });
  };
  if (std::ranges::none_of(grid.letters, latin.has) || std::ranges::none_of(grid.letters, cyrillic.has)) {
    return;
  }
  const auto count = [&grid](const Script& script) {
    return how_many(grid.capitals,
                    [&script](char16_t code) { return capital_of(code) != 0 && script.has(code); });
  };
  const bool is_latin_stray =
      may_be_slips(latin) && (!may_be_slips(cyrillic) || count(latin) <= count(cyrillic));
  const Script& stray = is_latin_stray ? latin : cyrillic;
  const Script& meant = is_latin_stray ? cyrillic : latin;
  if (!may_be_slips(stray)) return;

  const size_t first = grid.capitals.find_first_of(stray.twins);
  const auto cell =
      static_cast<size_t>(std::ranges::upper_bound(grid.starts, first) - grid.starts.begin() - 1);
  remark(board.rows[cell / grid.columns].source,
         common::concat("note: ", stray.name, " ", common::describe(grid.capitals[first]),
                        " and any others like it are read as ", meant.name));
  for (std::u16string* const text : {&grid.capitals, &grid.letters}) {
    for (char16_t& letter : *text) {
      if (const size_t twin = stray.twins.find(letter); twin < stray.twins.size()) letter = meant.twins[twin];
    }
  }
}

}  // namespace

WrittenGrid build_grid(const Board& board, const Rules& rules, const RemarkOn& remark) {
  WrittenGrid grid = GridBuilder(board, rules).finish(board.rows.back());
  read_twins(grid, board, remark);
  if (grid.has_choices && grid.letters.empty()) {
    remark(board.rows[0].source,
           "warning: the grid has only blanks (?); was it saved in an encoding that lacks its letters?");
  }
  return grid;
}

}  // namespace wordgrid
