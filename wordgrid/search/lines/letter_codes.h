// Reads a letter of a line where it lies, with two lookups and no branch.
#pragma once

#include "wordgrid/puzzle/grid.h"

namespace wordgrid {

// All letters count as equally wide in UTF-8, one byte or two. Any other character that might matter, such as
// a space, reads as `unusual`.
class LetterCodes {
 public:
  // A letter below `absent` is its own code. Codes are below 64, so that a set of them is one number.
  static constexpr uint8_t absent = 61;
  static constexpr uint8_t unusual = 62;
  static constexpr uint8_t line_end = 63;

  explicit LetterCodes(const Alphabet& alphabet);

  size_t width() const { return 1 + second_mask_ / 255; }

  // 64 is added to the code of a marked letter.
  uint8_t at(const char* text) const {
    return codes_[rows_[static_cast<uint8_t>(text[0])] + (static_cast<uint8_t>(text[1]) & second_mask_)];
  }

  // Marks the letters that begin a tile of several, which flood does not follow. For QU, that is Q.
  void mark_tiles(const Grid& grid);

  // Whether flood alone cannot judge a line that has this text, which begins with an unusual character or a
  // marked letter. With the tile QU, it can judge QA, but not QU.
  bool needs_tracer(const char* text) const {
    const int second = at(text + width()) % 64;
    return at(text) == unusual || second == unusual || (tile_starts_[at(text) % 64] >> second & 1);
  }

 private:
  // 0 if letters are one byte wide.
  size_t second_mask_ = 255;
  // By the code of a first letter, a bit for each that follows it in some tile.
  std::array<uint64_t, 64> tile_starts_{};
  // By first byte, where in `codes_` the second byte counts from.
  std::array<uint16_t, 256> rows_{};
  std::array<uint8_t, size_t{32} * 256> codes_;
};

// How flood sees a letter of the grid. One that has no code reads as a hole.
inline char code_or_hole(Letter letter) {
  return static_cast<char>(letter < LetterCodes::absent ? letter : 0);
}

}  // namespace wordgrid
