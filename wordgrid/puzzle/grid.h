// The puzzle: a rectangle of cells, each a letter, a tile or a hole.
#pragma once

#include "common/text/padded_text.h"
#include "wordgrid/puzzle/alphabet.h"

namespace wordgrid {

// A cell's number. A border of holes surrounds the grid, so no step needs a test for the edge.
using Cell = uint32_t;
using Path = std::vector<Cell>;

inline constexpr size_t longest_side = 1000;
inline constexpr size_t longest_tile = 32;
inline constexpr size_t directions = 8;

class Grid {
 public:
  // All holes at first.
  Grid(size_t rows, size_t columns, Alphabet alphabet)
      : alphabet_(std::move(alphabet)),
        area_(rows * columns),
        stride_(stride_for(columns)),
        steps_(steps_for(stride_)),
        lone_letters_(std::string((rows + 2) * stride_ + 1, '\0')) {
    assert(area_ > 0 && rows <= longest_side && columns <= longest_side);
    for (Letter letter = 0; letter <= most_letters; ++letter) letters_ += letter;
  }

  // Fills a hole.
  void put(Cell cell, WordView letters) {
    if (letters.size() == 1) lone_letters_[cell] = static_cast<char>(letters[0]);
    if (letters.size() > 1) put_tile(cell, letters);
  }

  // A choice is a tile that stands for any one of some letters. With none given it is a blank, and takes all.
  void put_choice(Cell cell, WordView letters) {
    assert(!letters.empty() || alphabet_.has_blanks());
    has_choices_ = true;
    put_tile(cell, {&open_letter, 1});
    letters_.append(letters) += no_letter;
  }

  // The diagonal steps become 0. They then lead to a cell that the path has used, and are never taken.
  void forbid_diagonals() { steps_[0] = steps_[2] = steps_[5] = steps_[7] = 0; }
  bool has_diagonals() const { return steps_[0] != 0; }

  const Alphabet& alphabet() const { return alphabet_; }
  size_t area() const { return area_; }
  size_t rows() const { return cells_end() / stride_ - 2; }
  size_t columns() const { return area_ / rows(); }

  // From one row to the next. A multiple of 8, so that with a bit for each cell a row is whole bytes.
  static constexpr Cell stride_for(size_t columns) { return static_cast<Cell>((columns + 8) / 8 * 8); }
  Cell stride() const { return stride_; }
  Cell cells_end() const { return static_cast<Cell>(lone_letters_.size()); }
  // Rows and columns count from 1.
  Cell cell_at(size_t row, size_t column) const { return static_cast<Cell>(row * stride_ + column); }
  // Adding a step to a cell gives a neighbour, in reading order. The backward steps wrap around.
  static constexpr std::array<Cell, directions> steps_for(Cell stride) {
    return {~stride, -stride, 1 - stride, -1U, 1, stride - 1, stride, stride + 1};
  }
  const std::array<Cell, directions>& steps() const { return steps_; }

  // A byte for each cell: its letter, or `no_letter` for a hole or a tile.
  common::PaddedView lone_letters() const { return lone_letters_.view(); }

  // Empty for a hole. A choice has one letter, which equals no other.
  WordView letters_at(Cell cell) const {
    const auto lone = static_cast<uint8_t>(lone_letters_.text()[cell]);
    if (lone != no_letter) return {&letters_[lone], 1};
    if (has_tiles()) return &letters_[tile_starts_[cell]];
    return {};
  }

  bool has_tiles() const { return !tile_starts_.empty(); }
  bool has_choices() const { return has_choices_; }
  bool is_choice(Cell cell) const { return has_choices_ && letters_[tile_starts_[cell]] == open_letter; }
  // Empty for a blank.
  WordView choices_at(Cell cell) const {
    assert(is_choice(cell));
    return &letters_[tile_starts_[cell] + 2];
  }
  bool may_choose(Cell cell, Letter letter) const {
    return choices_at(cell).empty() || choices_at(cell).find(letter) != WordView::npos;
  }

 private:
  static constexpr Letter open_letter = 0xFFFF;

  void put_tile(Cell cell, WordView letters) {
    tile_starts_.resize(cells_end());
    tile_starts_[cell] = static_cast<uint32_t>(letters_.size());
    letters_.append(letters) += no_letter;
  }

  Alphabet alphabet_;
  size_t area_;
  Cell stride_;
  std::array<Cell, directions> steps_;
  common::PaddedText lone_letters_;
  // Every letter once, from `no_letter` up, and then the tiles, each ended by `no_letter`. What a choice
  // stands for follows it in the same way.
  Word letters_;
  // By cell, where in `letters_` its tile starts. Empty in a grid without tiles.
  std::vector<uint32_t> tile_starts_;
  bool has_choices_ = false;
};

// How many of the word's first letters the cell spells; 0 if it does not fit.
size_t letters_spelt(const Grid& grid, Cell cell, WordView word);

// Whether the cells touch one after another, all differ, and spell the word. It shares no code with the
// search.
bool is_path_of(const Grid& grid, const Path& path, WordView word);

}  // namespace wordgrid
