#include "wordgrid/input/grid_parser.h"

#include <algorithm>
#include <bitset>
#include <numeric>

#include "common/text/text_cursor.h"
#include "wordgrid/input/look_alikes.h"

namespace wordgrid {
namespace {

using common::counted;

constexpr char16_t hole = '.';

constexpr bool is_separator(char32_t code) { return common::is_blank(code) || code == ',' || code == ';'; }
constexpr bool ends_row(char32_t code) { return code == '\n' || code == common::end_of_text; }

class GridParser {
 public:
  GridParser(common::TextReader& reader, bool qu) : reader_(reader), cursor_(reader), qu_(qu) {}

  WrittenGrid parse() {
    if (!find_next_line()) throw common::Failure(common::exit_bad_input, cursor_.name(), ": no grid in it");
    const size_t declared_rows = common::is_digit(cursor_.peek()) ? read_size_line() : 0;
    while (find_next_line()) {
      if (++grid_.rows > declared_rows && declared_rows != 0) {
        fail("one row too many: the size line says ", declared_rows);
      }
      if (grid_.rows > longest_side) fail("more than ", longest_side, " rows, which is the limit");
      read_row();
    }
    if (grid_.rows < declared_rows) {
      fail("the grid ends after ", counted(grid_.rows, "row"), ", expected ", declared_rows);
    }
    if (has_tiles_ && unseparated_line_ != 0) {
      cursor_.fail_at(unseparated_line_, "cells must be separated in a grid that has tiles");
    }
    look_alikes_.warn(reader_);
    return std::move(grid_);
  }

 private:
  template <class... Parts>
  [[noreturn]] void fail(const Parts&... parts) const {
    cursor_.fail_at(line_, parts...);
  }

  // Returns whether the line goes on.
  bool skip_separators() {
    while (is_separator(cursor_.peek())) cursor_.advance();
    return !ends_row(cursor_.peek());
  }

  bool find_next_line() {
    while (!skip_separators()) {
      if (!cursor_.take('\n')) return false;
      ++next_line_;
    }
    line_ = next_line_;
    return true;
  }

  size_t read_side() {
    if (!common::is_digit(cursor_.peek())) fail("the size line must be N or ROWS COLS");
    size_t side = 0;
    for (; common::is_digit(cursor_.peek()) && side <= longest_side; cursor_.advance()) {
      side = 10 * side + (cursor_.peek() - '0');
    }
    if (side == 0 || side > longest_side) fail("the size must be from 1 to ", longest_side);
    return side;
  }

  // Returns the number of rows.
  size_t read_size_line() {
    const size_t rows = read_side();
    grid_.columns = skip_separators() ? read_side() : rows;
    if (skip_separators()) fail("the size line must be N or ROWS COLS");
    grid_.capitals.reserve(rows * grid_.columns);
    grid_.starts.reserve(rows * grid_.columns + 1);
    return rows;
  }

  // Reads up to the next separator.
  void read_run() {
    run_.clear();
    while (true) {
      const char32_t code = cursor_.peek();
      if (const char16_t capital = capital_of(code); capital != 0) {
        run_.push_back(capital);
        look_alikes_.note(capital, cursor_);
      } else if (is_separator(code) || ends_row(code)) {
        return;
      } else if (code == hole) {
        run_ += hole;
      } else if (!append_capital(run_, code)) {
        cursor_.fail_at(cursor_.place(), common::describe(code), " is not a Cyrillic or Latin letter");
      }
      if (run_.size() > longest_side) fail_too_wide();
      cursor_.advance();
    }
  }

  [[noreturn]] void fail_too_wide() const {
    fail("row has more than ", longest_side, " cells, which is the limit");
  }

  void read_row() {
    read_run();
    const bool separated = skip_separators();
    size_t cells = separated ? 1 : run_.size();
    if (separated) {
      for (add_cell(run_); skip_separators(); add_cell(run_)) {
        if (++cells > longest_side) fail_too_wide();
        read_run();
      }
    } else {
      add_unseparated_cells();
      if (unseparated_line_ == 0) unseparated_line_ = line_;
    }
    if (grid_.columns == 0) grid_.columns = cells;
    if (cells != grid_.columns) {
      fail("row has ", counted(cells, separated ? "cell" : "letter"), ", expected ", grid_.columns);
    }
  }

  void add_unseparated_cells() {
    if (!std::ranges::all_of(run_, [this](char16_t capital) { return seen_[capital] && capital != 'Q'; })) {
      for (const char16_t& capital : run_) add_cell({&capital, 1});
      return;
    }
    // Most rows bring nothing new, and go in whole.
    grid_.capitals += run_;
    const auto first = grid_.starts.insert(grid_.starts.end(), run_.size(), 0);
    std::iota(first, grid_.starts.end(), first[-1] + 1);
  }

  void add_cell(std::u16string_view capitals) {
    if (capitals.size() > 1) {
      has_tiles_ = true;
      if (capitals.find(hole) != std::u16string_view::npos) fail("a hole (.) must be a cell of its own");
      if (capitals.size() > longest_tile) fail("a cell has more than ", longest_tile, " letters, the limit");
    }
    if (qu_ && capitals == u"Q") capitals = u"QU";
    for (const char16_t capital : capitals) {
      if (capital != hole) add_letter(capital);
    }
    grid_.starts.push_back(static_cast<uint32_t>(grid_.capitals.size()));
  }

  void add_letter(char16_t capital) {
    grid_.capitals += capital;
    if (seen_[capital]) return;
    seen_[capital] = true;
    if (++distinct_letters_ > most_letters) {
      fail("more than ", most_letters, " different letters, which is the limit");
    }
  }

  const common::TextReader& reader_;
  common::TextCursor cursor_;
  bool qu_;
  WrittenGrid grid_;
  std::u16string run_;
  std::bitset<letters_end> seen_;
  size_t distinct_letters_ = 0;
  LookAlikes look_alikes_;
  uint64_t line_ = 1;
  uint64_t next_line_ = 1;
  uint64_t unseparated_line_ = 0;
  bool has_tiles_ = false;
};

}  // namespace

WrittenGrid parse_grid(common::TextReader reader, const Rules& rules) {
  return GridParser(reader, rules.qu).parse();
}

}  // namespace wordgrid
