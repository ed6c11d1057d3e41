// Seeded grids of the kinds that slow a solver down.
#pragma once

#include <string>
#include <vector>

#include "common/messages.h"
#include "common/random.h"
#include "common/utf8.h"

namespace bench {

// Draws letters as often as they occur in a sorted word list, or as some word of it has them.
class LetterSource {
 public:
  LetterSource(std::string_view words, uint64_t seed) : words_(words), random_(seed) {}

  uint32_t below(uint32_t bound) { return random_.below(bound); }

  std::string letter() { return run(1); }

  // So many letters that follow each other in a word.
  std::string run(size_t length) {
    while (true) {
      std::string_view rest = words_.substr(below(static_cast<uint32_t>(words_.size())));
      std::string letters;
      for (size_t i = 0; !rest.empty() && rest[0] != '\n' && !common::is_continuation(rest[0]);) {
        common::append_utf8(letters, common::take_character(rest));
        if (++i == length) return letters;
      }
    }
  }

  std::vector<std::string> letters(size_t count) {
    std::vector<std::string> drawn(count);
    for (std::string& one : drawn) one = letter();
    return drawn;
  }

 private:
  std::string_view words_;
  common::Random random_;
};

template <class CellAt>
std::string grid_text(size_t side, CellAt cell_at) {
  std::string text;
  for (size_t cell = 0; cell < side * side; ++cell) {
    text += cell_at(cell / side, cell % side) + (cell % side == side - 1 ? "\n" : " ");
  }
  return text;
}

struct LopsidedGrid {
  std::string description;
  std::string text;
};

// The seed chooses the kind, in turn, and all else.
inline LopsidedGrid lopsided_grid(std::string_view words, size_t side, uint64_t seed) {
  LetterSource source(words, seed);
  const uint32_t percent = 10 + source.below(85);
  const uint32_t count = 2 + source.below(seed % 5 == 0 ? 5 : 14);
  const std::vector<std::string> some = source.letters(size_t{count} * count);
  const auto make = [side](const std::string& description, auto cell_at) {
    return LopsidedGrid{description, grid_text(side, cell_at)};
  };
  switch (seed % 5) {
    case 0:
      return make(common::concat(percent, "% from ", count, " letters"), [&](size_t, size_t) {
        return source.below(100) < percent ? some[source.below(count)] : source.letter();
      });
    case 1:
      return make(common::concat("rows of period ", 3 * count), [&](size_t row, size_t column) {
        return some[(column + percent % 4 * row) % (size_t{3} * count) % some.size()];
      });
    case 2:
      return make(common::concat("one block of ", count, "×", count, ", repeated"),
                  [&](size_t row, size_t column) { return some[row % count * count + column % count]; });
    case 3:
      return make(common::concat("at most ", count, " letters"),
                  [&](size_t, size_t) { return some[source.below(count)]; });
    default:
      return make(common::concat(percent, "% tiles"), [&](size_t, size_t) {
        return source.run(source.below(100) < percent ? 2 + source.below(2) : 1);
      });
  }
}

}  // namespace bench
