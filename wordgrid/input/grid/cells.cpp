#include "wordgrid/input/grid/cells.h"

#include "common/text/counting.h"
#include "common/text/text_cursor.h"

namespace wordgrid {
namespace {

void append_sign(Row& row, std::string_view written, char32_t code) {
  if (code == '_' || code == hole || code == blank || code == either) {
    row.letters += code == '_' ? hole : static_cast<char16_t>(code);
  } else if (append_letter(row.letters, code)) {
    if (row.letters.back() != 'i') row.letters.back() = capital_of(row.letters.back());
  } else {
    // Text that had escapes is a copy, and has no place of its own.
    const bool is_in_source = common::lies_in(written, row.source);
    const bool is_like_hole = std::u32string_view(U"-–—#").find(code) != std::u32string_view::npos;
    Fault fault(is_in_source ? written : row.source, common::describe(code), " is not a letter",
                code == '*'    ? "; write ? for a blank, which stands for any letter, or . for a hole"
                : is_like_hole ? hole_advice
                               : "");
    fault.has_column = is_in_source;
    throw Fault(fault);
  }
}

}  // namespace

void add_field(Row& row, std::string_view text) {
  if (text.size() > 8 * most_fields_alone) throw too_many_cells(row.source);
  if (row.fields++ > 0) row.letters += ' ';
  if (text.empty()) row.letters += hole;
  while (!text.empty()) {
    const std::string_view written = text;
    const char32_t code = common::take_character(text);
    const char16_t capital = cell_letter(code);
    capital != 0 ? row.letters.push_back(capital) : append_sign(row, written, code);
  }
}

Row plain_row(std::string_view source, std::string_view text, size_t most) {
  Row row = {source};
  row.letters.reserve(std::min(text.size(), longest_side));
  for (std::string_view rest = text, word; !(word = take_word(rest, cell_separators)).empty();) {
    if (row.fields == most) throw too_many_cells(source);
    add_field(row, word);
  }
  if (row.fields == 0) throw Fault(source, "row has no cells");
  text = common::trimmed(text);
  if (row.fields > 1 && std::ranges::none_of(",;|\t", [text](char sign) {
        return text.find(sign) != std::string_view::npos;
      })) {
    row.spaced_length = common::count_characters(text);
  }
  return row;
}

bool is_lone(std::string_view cell) {
  return cell == "?" || cell == "." || cell == "_" || letters_in(cell.substr(0, cell.find('/'))).size() == 1;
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
