// Reads a letter of a line where it lies, with no branch.
#pragma once

#ifndef CONTEST_ENTRY
#include <span>
#endif

#include "common/text/lines.h"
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

  explicit LetterCodes(const Alphabet& alphabet) {
    // Two bytes hold the characters from 128 up to 2048, in 30 blocks with a first byte each.
    size_t letters[32] = {};
    for (char32_t code = 0; code < 2048; ++code) letters[code / 64] += alphabet.letter_of(code) != no_letter;
    std::fill_n(codes_.begin(), 256, unusual);
#ifndef CONTEST_ENTRY
    if (std::max_element(letters, letters + 32) < letters + 2) {
      for (uint16_t byte = 0; byte < 256; ++byte) rows_[byte] = byte;
      for (char32_t code = 0; code < 128; ++code) codes_[code] = code_of(code, alphabet);
      second_mask_ = 0;
      return;
    }
#endif
    uint16_t row = rows_['\n'] = rows_['\r'] = 256;
    std::fill_n(&codes_[row], 256, line_end);
    for (char32_t block = 2; block < 32; ++block) {
      if (letters[block] == 0) continue;
      rows_[0xC0 + block] = row += 256;
      std::fill_n(&codes_[row], 256, unusual);
      for (char32_t i = 0; i < 64; ++i) codes_[row + 128 + i] = code_of(64 * block + i, alphabet);
    }
  }

  size_t width() const { return 1 + second_mask_ / 255; }

  uint8_t at(const char* text) const {
    return codes_[rows_[static_cast<uint8_t>(text[0])] + (static_cast<uint8_t>(text[1]) & second_mask_)];
  }

#ifndef CONTEST_ENTRY
  // Adds 64 to the code of each letter that a choice can be, and `with_long_tiles`, that another tile starts
  // with.
  void mark_tiles(const Grid& grid, bool with_long_tiles) {
    if (!grid.has_tiles()) return;
    for (Cell cell = 0; cell < grid.cells_end(); ++cell) {
      const WordView tile = grid.letters_at(cell);
      if (with_long_tiles && tile.size() > 1 && tile[0] < absent) {
        tile_starts_[tile[0]] |= uint64_t{1} << std::min<size_t>(tile[1], unusual);
      }
      for (const Letter letter : grid.is_choice(cell) ? grid.choices_at(cell) : WordView()) {
        if (letter < absent) tile_starts_[letter] = UINT64_MAX;
      }
    }
    const bool has_blanks = grid.alphabet().has_blanks();
    if (has_blanks) std::fill_n(tile_starts_.begin(), absent, UINT64_MAX);
    for (uint8_t& code : std::span(codes_).first(*std::ranges::max_element(rows_) / 256 * 256 + 256U)) {
      if (has_blanks && code == absent) code = unusual;
      if (tile_starts_[code] != 0) code += 64;
    }
  }

  // For an unusual character, or a marked letter: whether it is the former, or the tile may fit.
  bool needs_tracer(const char* text) const {
    const int second = at(text + width()) % 64;
    return at(text) == unusual || second == unusual || (tile_starts_[at(text) % 64] >> second & 1);
  }
#endif

 private:
  static uint8_t code_of(char32_t character, const Alphabet& alphabet) {
    const Letter letter = alphabet.letter_of(character);
    if (character == '\n' || character == '\r') return line_end;
    // A NUL may be the padding after a last line that has no line break.
    if (letter >= absent || character == 0 || common::is_blank(character)) return unusual;
    return letter == no_letter ? absent : static_cast<uint8_t>(letter);
  }

  size_t second_mask_ = 255;
#ifndef CONTEST_ENTRY
  // By the code of a first letter, a bit for each that follows it in some tile.
  std::array<uint64_t, 64> tile_starts_{};
#endif
  // By first byte, where in `codes_` the second byte counts from.
  std::array<uint16_t, 256> rows_{};
  std::array<uint8_t, size_t{32} * 256> codes_;
};

}  // namespace wordgrid
