#include "wordgrid/output/word_lines.h"

#include <charconv>

#include "common/simd.h"
#include "wordgrid/puzzle/written_grid.h"

namespace wordgrid {
namespace {

constexpr size_t longest_number = 20;

// Writes into room that is known to be enough, which is much faster than appending to a string.
struct LineWriter {
  char* end;

  ALWAYS_INLINE void put(std::string_view text) { end += text.copy(end, text.size()); }
  ALWAYS_INLINE void put(uint64_t number) {
    if (number < 10) {
      *end++ = static_cast<char>('0' + number);
    } else {
      end = std::to_chars(end, end + longest_number, number).ptr;
    }
  }
  template <class... Parts>
  ALWAYS_INLINE void operator()(const Parts&... parts) {
    (put(parts), ...);
  }
};

}  // namespace

std::string_view line_for(const LineForm& form, const Find& find, uint64_t board, size_t columns,
                          std::string& room) {
  assert(form.kind != LineForm::summary && (!form.needs_paths() || find.path != nullptr));
  constexpr size_t most_for_a_cell = std::string_view(", [1000, 1000]").size();
  constexpr size_t most_around_word = 64 + 3 * longest_number;
  const size_t most = most_around_word + find.spelling.size() + most_for_a_cell * find.length;
  if (room.size() < most) room.resize(most);
  LineWriter write = {room.data()};
  const uint64_t worth = points(form.scoring, find.length);
  if (form.kind == LineForm::json) {
    // A word is all letters, and so needs no escapes.
    write(R"({"board": )", board, R"(, "word": ")", find.spelling, R"(", "points": )", worth,
          R"(, "path": [)");
    for (const Cell cell : *find.path) {
      write("[", row_of(cell, columns), ", ", column_of(cell, columns), "], ");
    }
    write.end -= 2;  // No comma follows the last cell.
    write("]}");
    return {room.data(), write.end};
  }
  form.code_page != nullptr ? write(form.code_page->encode(find.spelling)) : write(find.spelling);
  if (form.with_points) write(" ", worth);
  for (size_t i = 0; form.with_paths && i < find.path->size(); ++i) {
    write(" ", row_of((*find.path)[i], columns), ",", column_of((*find.path)[i], columns));
  }
  return {room.data(), write.end};
}

}  // namespace wordgrid
