#include "wordgrid/output/word_lines.h"

#include "common/messages.h"
#include "wordgrid/puzzle/written_grid.h"

namespace wordgrid {
namespace {

template <class... Parts>
void append_all(std::string& line, const Parts&... parts) {
  (common::append_part(line, parts), ...);
}

}  // namespace

void write_line(const LineForm& form, const Find& find, uint64_t board, size_t columns, std::string& line) {
  assert(form.kind != LineForm::summary && (!form.needs_paths() || find.path != nullptr));
  line.clear();
  const uint64_t worth = points(form.scoring, find.length);
  if (form.kind == LineForm::json) {
    // A word is all letters, and so needs no escapes.
    append_all(line, R"({"board": )", board, R"(, "word": ")", find.spelling, R"(", "points": )", worth,
               R"(, "path": [)");
    for (const char* start = "["; const Cell cell : *find.path) {
      append_all(line, std::exchange(start, ", ["), row_of(cell, columns), ", ", column_of(cell, columns),
                 "]");
    }
    line += "]}";
    return;
  }
  form.code_page != nullptr ? line += form.code_page->encode(find.spelling) : line += find.spelling;
  if (form.with_points) append_all(line, " ", worth);
  if (!form.with_paths) return;
  for (const Cell cell : *find.path) {
    append_all(line, " ", row_of(cell, columns), ",", column_of(cell, columns));
  }
}

}  // namespace wordgrid
