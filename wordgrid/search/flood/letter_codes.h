// Reads a letter of a line where it lies, with no branch.
#pragma once

#include "common/text/lines.h"
#include "wordgrid/puzzle/grid.h"

namespace wordgrid {

// By the code of a first letter, a bit for each that follows it in some tile.
using TileStarts = std::array<uint64_t, 64>;

// All letters count as equally wide in UTF-8, one byte or two. Any other character that might matter, such as
// a blank, reads as `unusual`.
class LetterCodes {
 public:
  // A letter below `absent` is its own code. Codes are below 64, so that a set of them is one number.
  static constexpr uint8_t absent = 61;
  static constexpr uint8_t unusual = 62;
  static constexpr uint8_t line_end = 63;
  // Added to the code of a letter that a tile starts with.
  static constexpr uint8_t starts_tile = 64;

  LetterCodes(const Alphabet& alphabet, const TileStarts& tile_starts) : tile_starts_(tile_starts) {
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

  // For an unusual character, or a letter that starts a tile: whether it is the former, or the tile may fit.
  bool needs_tracer(const char* text) const {
    const int second = at(text + width()) % 64;
    return at(text) == unusual || second == unusual || (tile_starts_[at(text) % 64] >> second & 1);
  }

 private:
  uint8_t code_of(char32_t character, const Alphabet& alphabet) const {
    const Letter letter = alphabet.letter_of(character);
    if (character == '\n' || character == '\r') return line_end;
    // A NUL may be the padding after a last line that has no line break.
    if (letter >= absent || character == 0 || common::is_blank(character)) return unusual;
    if (letter == no_letter) return absent;
    return static_cast<uint8_t>(letter + (tile_starts_[letter] != 0 ? starts_tile : 0));
  }

  size_t second_mask_ = 255;
  TileStarts tile_starts_;
  // By first byte, where in `codes_` the second byte counts from.
  std::array<uint16_t, 256> rows_{};
  std::array<uint8_t, size_t{32} * 256> codes_;
};

}  // namespace wordgrid
