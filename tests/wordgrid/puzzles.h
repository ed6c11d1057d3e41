// Grids and dictionaries for tests.
#pragma once

#include <set>

#include "common/text/counting.h"
#include "common/utf8.h"
#include "tests/reference/naive_wordgrid.h"
#include "tests/support/testing.h"
#include "wordgrid/input/grid/parser.h"
#include "wordgrid/kit/solution.h"

namespace support {

using reference::Cells;

inline const std::string example_grid = "5\nВОРОН\nДЛОКЖ\nГНАШЩ\nФАЬБО\nЙЕИУВ\n";

inline Lines letters_of(std::string_view text) {
  Lines letters;
  while (!text.empty()) letters.push_back(common::to_utf8(common::take_character(text)));
  return letters;
}

inline Cells filled(size_t side, const std::string& letter) { return {side, Lines(side, letter)}; }

inline void paint(Cells& cells, size_t top, size_t left, size_t side, const std::string& letter) {
  for (size_t i = 0; i < side * side; ++i) cells[top + i / side][left + i % side] = letter;
}

inline Cells random_cells(common::Random& random, size_t rows, size_t columns, const Lines& tiles) {
  Cells cells(rows, Lines(columns));
  for (Lines& row : cells) std::ranges::generate(row, [&] { return pick(random, tiles); });
  return cells;
}

// What a walk of at most `steps` cells spells. Unless it `may_cross` itself, that is a word of the grid.
inline std::string random_walk(common::Random& random, const Cells& cells, size_t steps,
                               bool may_cross = false) {
  std::pair<size_t, size_t> at = {random.next() % cells.size(), random.next() % cells[0].size()};
  std::set visited = {at};
  std::string word = cells[at.first][at.second];
  for (size_t tries = 0; tries < 4 * steps && visited.size() < steps; ++tries) {
    const std::pair next = {at.first + random.below(3) - 1, at.second + random.below(3) - 1};
    if (next.first >= cells.size() || next.second >= cells[0].size() || next == at) continue;
    if (!visited.insert(next).second && !may_cross) continue;
    at = next;
    word += cells[at.first][at.second];
  }
  return word;
}

// Fills in the blanks of a walk, and settles its either/or cells.
inline std::string with_choices_made(common::Random& random, std::string_view walk, const Lines& letters) {
  Lines word;
  for (const std::string& sign : letters_of(walk)) {
    if (word.empty() || word.back() != "/") {
      word.push_back(sign == "?" ? pick(random, letters) : sign);
      continue;
    }
    word.pop_back();
    if (random.below(2) == 0) word.back() = sign;
  }
  return text_of(word, "");
}

inline Lines naive_answer(const Cells& cells, const Lines& words, bool diagonals = true) {
  std::set<std::string> found;
  for (const std::string& word : words) {
    if (common::count_characters(word) >= 3 && reference::traceable(cells, word, diagonals)) {
      found.insert(word);
    }
  }
  return {found.begin(), found.end()};
}

// Families of words that share prefixes, as in a real list.
inline Lines random_words(common::Random& random, const Cells& cells, const Lines& letters,
                          uint32_t longest) {
  Lines words;
  for (int family = 0; family < 60; ++family) {
    std::string stem = random_walk(random, cells, 1 + random.below(longest), family % 2 == 0);
    if (family % 5 == 0) stem = pick(random, letters) + pick(random, letters);
    if (stem.find_first_of("?/") != std::string::npos) stem = with_choices_made(random, stem, letters);
    words.push_back(stem);
    for (uint32_t kin = random.below(family % 10 == 0 ? 400 : 8); kin > 0; --kin) {
      words.push_back(stem);
      for (uint32_t more = random.below(4); more > 0; --more) words.back() += pick(random, letters);
    }
  }
  return words;
}

// As the contest has it: the side, and unseparated rows.
inline std::string contest_text(const Cells& cells) {
  std::string text = common::concat(cells.size(), "\n");
  for (const Lines& row : cells) text += text_of(row, "") + "\n";
  return text;
}

// Sorted words of the grid, enough for many pages. If they are all of one length, no order of them ends a
// line at each page boundary.
inline Lines pages_of_words(common::Random& random, const Cells& cells, size_t shortest, size_t longest) {
  std::set<std::string> words;
  while (words.size() < 10'000) {
    const std::string word = random_walk(random, cells, shortest + random.next() % (longest + 1 - shortest));
    if (common::count_characters(word) >= shortest) words.insert(word);
  }
  return {words.begin(), words.end()};
}

inline std::string grid_text(const Cells& cells) {
  std::string text = common::concat(cells.size(), " ", cells[0].size(), "\n");
  for (const Lines& row : cells) {
    for (const std::string& cell : row) text += (cell.empty() ? "." : cell) + " ";
    text += '\n';
  }
  return text;
}

inline wordgrid::WrittenGrid written_grid_of(const std::string& text, bool qu = false) {
  return wordgrid::parse_grid(reader_of(text), {.qu = qu});
}

inline wordgrid::Grid grid_of(const Cells& cells, const wordgrid::Rules& rules = {}) {
  return wordgrid::grid_from(written_grid_of(grid_text(cells)), rules);
}

inline bool spells(const wordgrid::Grid& grid, const wordgrid::Path& path, std::string_view spelling) {
  wordgrid::Word word;
  return grid.alphabet().spell(spelling, word) && wordgrid::is_path_of(grid, path, word);
}

// А on the dark squares of a chessboard, and КОТ. A path takes turns between 49 of the squares and the other
// 36, so none spells `hard_word`, but the tracer knows nothing of parity.
inline const std::string hard_word = repeated("А", 75);

inline Cells chessboard() {
  Cells cells = filled(14, "Я");
  for (size_t square = 0; square < size_t{13} * 13; square += 2) cells[square / 13][square % 13] = "А";
  std::ranges::copy(letters_of("КОТ"), cells[13].begin());
  return cells;
}

}  // namespace support
