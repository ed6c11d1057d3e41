// The two searches that the sieve spends its time in, with AVX2 and without.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

#include "common/simd_switch.h"

namespace wordgrid {

// Both searches read up to this many bytes past their input, and write up to this many entries past their
// output. Whole vectors and fixed-length loops are what keeps them free of unpredictable branches.
inline constexpr size_t search_slack = 64;

// `LineIndex::shared` counts no further.
inline constexpr size_t most_shared = 32;

// The lines of a text that are not empty.
struct LineIndex {
  uint32_t* starts = nullptr;
  // How many leading bytes each line has in common with the one before. Zeros follow the last.
  uint8_t* shared = nullptr;
  size_t count = 0;
  // As common::count_line_breaks counts them.
  size_t breaks = 0;
  // Whether `accent_lead_byte` occurs.
  bool has_accents = false;
};

struct ByteSearch {
  // Lists where `wanted` is among the `size` bytes, and returns how often.
  size_t (*find_all)(const void* bytes, size_t size, uint8_t wanted, uint32_t* positions);
  // Requires that no line break lies in the slack after `text`, and room in the arrays of `index`.
  void (*index_lines)(std::string_view text, LineIndex& index);
};

ByteSearch byte_search(common::Simd simd);

constexpr uint64_t in_every_byte(uint8_t value) { return value * 0x0101010101010101U; }

// The first byte becomes the lowest.
inline uint64_t load_eight(const void* bytes) {
  uint64_t eight = 0;
  std::memcpy(&eight, bytes, sizeof eight);
  return std::endian::native == std::endian::little ? eight : __builtin_bswap64(eight);
}

// The first line after `line` that does not begin with the same `bytes` bytes; `index.count` if none.
inline size_t skip_lines_sharing(const LineIndex& index, size_t line, size_t bytes) {
  // Subtracting a count leaves the top bit of its byte set if the count is below `bytes`.
  const uint64_t bounds = in_every_byte(static_cast<uint8_t>(0x7F + std::min(bytes, most_shared + 1)));
  for (++line;; line += 8) {
    const uint64_t below = (bounds - load_eight(index.shared + line)) & in_every_byte(0x80);
    if (below != 0) return line + static_cast<size_t>(std::countr_zero(below)) / 8;
  }
}

}  // namespace wordgrid
