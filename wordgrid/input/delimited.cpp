#include "wordgrid/input/delimited.h"

#include <algorithm>

namespace wordgrid {
namespace {

// The text begins with the opening quote. Null if nothing closes it. A doubled quote stands for one.
const char* closing_quote(std::string_view text) {
  size_t at = text.find('"', 1);
  while (at != std::string_view::npos && text.substr(at).starts_with("\"\"")) at = text.find('"', at + 2);
  return at == std::string_view::npos ? nullptr : &text[at];
}

inline const char* find_delimiter(std::string_view text, std::string_view delimiter) {
  // Most fields are a word or a number, and too short to repay a call.
  text.remove_prefix(letter_bytes<true>(text));
  if (text.empty() || (delimiter.size() == 1 && text[0] == delimiter[0])) return text.data();
  const size_t at = delimiter.size() == 1 ? text.find(delimiter[0]) : text.find(delimiter);
  return text.data() + std::min(at, text.size());
}

}  // namespace

bool take_delimited_row(LineReader& lines, std::string_view delimiter, Fields& fields, size_t most) {
  // Only CSV lets a quoted field run over lines. Elsewhere a stray quote would swallow them.
  const bool is_csv = delimiter[0] == ',' || delimiter[0] == ';';
  const std::string_view text = lines.rest();
  const char* line_end = lines.end_of_line(text.data());
  fields.clear();
  for (const char* start = text.data();;) {
    const char* const first = std::find_if(start, line_end, [](char byte) { return byte != ' '; });
    const char* closing = nullptr;
    if (first < line_end && *first == '"') {
      closing = closing_quote({first, is_csv ? text.data() + text.size() : line_end});
      if (closing == nullptr && is_csv) return false;
    }
    const bool spans_lines = closing != nullptr && closing > line_end;
    if (spans_lines) line_end = std::find_if(closing, text.data() + text.size(), common::is_line_break);
    const char* const end = find_delimiter({closing != nullptr ? closing : start, line_end}, delimiter);
    std::string_view field = common::trimmed({start, end});
    if (closing != nullptr && closing == &field.back()) {
      field =
          spans_lines ? field.substr(0, field.find_first_of("\r\n")) : common::trimmed({first + 1, closing});
    } else if (spans_lines) {
      return false;
    }
    if (fields.size() < most) fields.emplace_back(field.data(), field.size());
    // The fields after the wanted ones are skipped, unless a quote in them may carry the row on to another
    // line.
    if (end == line_end ||
        (fields.size() == most && std::string_view(end, line_end).find('"') == std::string_view::npos)) {
      break;
    }
    start = end + delimiter.size();
  }
  lines.take_up_to(line_end);
  return true;
}

Fields fields_of(std::string_view line, std::string_view delimiter, size_t most) {
  LineReader lines(line);
  Fields fields;
  return take_delimited_row(lines, delimiter, fields, most) ? fields : Fields();
}

}  // namespace wordgrid
